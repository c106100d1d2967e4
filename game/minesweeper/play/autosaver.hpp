#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// Keeps one game on the disk up to date, and decides when to write. Where a function takes a pointer, it is the game
/// to keep now: null for none. The file of any other is deleted.
class Autosaver {
public:
    explicit Autosaver(Profile& profile);

    std::optional<Attempt> restore();

    void noteChange() { changed_ = true; }
    std::optional<engine::Instant> due() const;
    /// Call it after each frame, and at due().
    void update(const Attempt* attempt, engine::Instant now);
    void saveNow(const Attempt* attempt, engine::Instant now);

    /// Saves it, and leaves the file for unpark() or a later start.
    void park(const Attempt& attempt, engine::Instant now);
    bool hasParked(const GameKind& kind) const;
    /// Takes up the game of that kind that was parked last, or else saved, and lets go of the one that it followed.
    /// It takes the game that is being `left` only if no other is parked.
    std::optional<Attempt> unpark(const GameKind& kind, GameId left);
    /// For a game's first ending.
    void keepFinished(const Attempt& attempt, std::chrono::sys_seconds date);

private:
    void follow(const Attempt* attempt);

    Profile& profile_;
    std::optional<SavedGame> saved_;
    std::multimap<GameKind, RestoredGame> parked_;
    bool changed_ = false;
    std::optional<engine::Instant> lastSave_;
};

}  // namespace mines
