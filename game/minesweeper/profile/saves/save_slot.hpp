#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/callback.hpp"
#include "game/common/storage/slot.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"

namespace mines {

/// The time that the clock file has for this game; zero if it has none. Throws NewerFile and DamagedFile.
engine::Millis decodeClock(std::string_view text, GameId wanted);

/// The game in a save, if it is over. Nothing for any other, or if it can't be read.
std::optional<GameFile> readEndedSave(const common::Path& save);
/// Unless a running copy holds it, and so will do that itself.
void deleteEndedSave(const common::Path& save);

/// The file of one game in progress, N.save, and its lock file, N.clock, which holds its time. It keeps all the
/// file's text, so that it can write it anew if the file isn't as it was left. Writing throws std::system_error, and
/// may be tried again.
class SaveSlot {
public:
    explicit SaveSlot(common::Path folder);

    /// Takes the slot of the newest game that no other process is playing, and that `fateOf` resumes.
    /// Damaged files are set aside, and told to `report` like all other trouble. Call it before the others.
    std::optional<GameFile> restore(const engine::Callback<common::Slot::Fate(const GameFile&)>& fateOf,
                                    const common::Report& report);
    bool leftOlderSaves() const { return slot_.leftOlderSaves(); }

    void add(std::string_view batch) { text_ += batch; }
    /// Appends what has been added.
    void write(GameId id);
    /// Deletes the file. Nothing is written after that.
    void clear();

    /// Brings the saved game's time up to date without waiting for the disk. Any thread may call it.
    void writeClock(GameId id, engine::Millis elapsed) const;

private:
    bool appendRest();
    void restoreClock(Attempt& attempt, const common::Report& report) const;

    common::Slot slot_;
    std::string text_ = headerOf(GameFileKind::Save);
    std::size_t written_ = 0;  ///< how much of it is in the file
    bool cleared_ = false;
};

}  // namespace mines
