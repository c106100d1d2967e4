#pragma once

#include "game/common/storage/slot.hpp"
#include "game/minesweeper/profile/saved_game.hpp"

namespace mines {

/// The time that the clock file has for this game; zero if it has none. Throws NewerFile and DamagedFile.
engine::Millis decodeClock(std::string_view text, GameId wanted);

/// A slot whose lock file, N.clock, holds the time of the game.
class SaveSlot {
public:
    explicit SaveSlot(common::Path folder) : slot_(std::move(folder), ".clock") {}

    /// Takes the slot of the newest game that no other process is playing, and that `isFinished` doesn't know better
    /// about. Damaged files are set aside, and told to `report` like all other trouble. Call it before the others.
    std::optional<Attempt> restore(const std::function<bool(GameId)>& isFinished, const engine::Log& report);

    void write(const Attempt& attempt);
    bool leftOlderSaves() const { return slot_.leftOlderSaves(); }
    void clear() { slot_.clear(); }
    /// Brings the saved game's time up to date without waiting for the disk. Any thread may call it.
    void writeClock(GameId id, engine::Millis elapsed) const;

private:
    common::Slot slot_;
};

}  // namespace mines
