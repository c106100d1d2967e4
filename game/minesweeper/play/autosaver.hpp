#pragma once

#include <chrono>
#include <optional>

#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// Keeps one game on the disk up to date, and decides when to write. Where a function takes a pointer, it is the game
/// to keep now: null for none. The file of any other is deleted.
class Autosaver {
public:
    explicit Autosaver(Profile& profile) : profile_(profile) {}

    std::optional<Attempt> restore();

    void noteChange() { changed_ = true; }
    std::optional<engine::Instant> due() const;
    /// Call it after each frame, and at due().
    void update(const Attempt* attempt, engine::Instant now);
    void saveNow(const Attempt* attempt, engine::Instant now);

    /// Saves it, and leaves the file for a later start.
    void setAside(const Attempt& attempt, engine::Instant now);
    /// For a game's first ending.
    void keepAsReplay(const Attempt& attempt, std::chrono::sys_seconds date);

private:
    void follow(const Attempt* attempt);

    Profile& profile_;
    std::optional<SavedGame> saved_;
    bool changed_ = false;
    std::optional<engine::Instant> lastSave_;
};

}  // namespace mines
