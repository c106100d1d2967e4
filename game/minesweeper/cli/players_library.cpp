#include "game/minesweeper/cli/players_library.hpp"

#include "game/common/program.hpp"
#include "game/minesweeper/profile/library/ended_saves.hpp"

namespace mines {

LibraryFile openPlayersLibrary() {
    const common::Path folder = common::foldersFor("minesweeper").data;
    LibraryFile library(
        folder, [](const common::Message& trouble) { common::printDiagnostic("minesweeper: " + trouble.english); });
    try {
        namingLibrary(library, [&] { takeInEndedSaves(library, folder / "games"); });
    } catch (const std::system_error& error) {
        common::printDiagnostic(
            engine::concat("minesweeper: a finished game isn't in the library yet: ", error.what()));
    }
    return library;
}

}  // namespace mines
