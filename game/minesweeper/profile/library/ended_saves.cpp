#include "game/minesweeper/profile/library/ended_saves.hpp"

#include <fcntl.h>

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/library/games.hpp"
#include "game/minesweeper/profile/saves/save_slot.hpp"

namespace mines {

void takeInEndedSaves(LibraryFile& library, const common::Path& gamesFolder) {
    for (const common::Path& save : common::Slot::oldestFirst(gamesFolder)) {
        const auto game = readEndedSave(save);
        if (!game) continue;
        library.write(
            [&](Database& database) { keepFinishedGame(database, game->attempt, game->date.value_or(dateNow())); });
        deleteEndedSave(save);
    }
}

}  // namespace mines
