#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "engine/log.hpp"
#include "game/common/storage/files.hpp"
#include "game/minesweeper/profile/saved_game.hpp"

namespace mines {

/// The time that the clock file has for this game; zero if it has none. Throws NewerFile and DamagedFile.
engine::Millis decodeClock(std::string_view text, GameId wanted);

/// This process's place for its game in progress: N.save, and N.clock, on which it holds a lock. Two copies never
/// share a slot, and a new game never takes one that holds an old game.
class SaveSlot {
public:
    explicit SaveSlot(common::Path folder) : folder_(std::move(folder)) {}

    /// Takes the slot of the newest game that no other process is playing, and that `isFinished` doesn't know better
    /// about. Damaged files are set aside, and told to `report` like all other trouble. Call it before the others.
    std::optional<Attempt> restore(const std::function<bool(GameId)>& isFinished, const engine::Log& report);

    void write(const Attempt& attempt);
    void clear();
    /// Brings the saved game's time up to date without waiting for the disk. Any thread may call it.
    void writeClock(GameId id, engine::Millis elapsed) const;

private:
    std::optional<Attempt> restoreFrom(const common::Path& save, const engine::Log& report);
    bool claim(const common::Path& save);

    common::Path folder_;
    common::Path save_;
    std::unique_ptr<common::File> clock_;
    std::atomic<bool> settled_ = false;  ///< the two above will never change again
};

}  // namespace mines
