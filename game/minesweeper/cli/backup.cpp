#include "game/minesweeper/profile/library/backup.hpp"

#include "game/minesweeper/cli/players_library.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/library/puzzles.hpp"

namespace mines {

void runBackup(common::Arguments arguments) {
    bool force = false;
    common::Options options;
    options.heading("Output");
    options.flag("force", "overwrite FILE if it exists", [&] { force = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper backup [--force] FILE\n\nWrites all your games, with their replays, stars and "
                   "drills, and your puzzles, to one file.\n"
                   "minesweeper import FILE adds them to those of another machine.\n");
    const auto files = options.parse(arguments, 1);
    if (files.empty() || files[0].empty()) throw common::UsageError("backup needs a file to write");

    LibraryFile library = openPlayersLibrary();
    std::size_t puzzles = 0;
    readFrom(library, [&](Database& database) { puzzles = listPuzzles(database).size(); });
    const int games = common::namingFile(files[0], [&] {
        namespace fs = std::filesystem;
        const common::Path file = fs::absolute(files[0]);
        if (!fs::is_directory(file.parent_path())) throw std::runtime_error("there is no such folder");
        if (fs::weakly_canonical(file) == fs::weakly_canonical(library.path()))
            throw std::runtime_error("it is the library itself");
        if (fs::exists(file) && !fs::is_regular_file(file)) throw std::runtime_error("it isn't a plain file");
        if (fs::exists(file) && !force) throw std::runtime_error("it exists; --force overwrites it");
        return writeBackup(library, file);
    });
    common::print(engine::concat(engine::counted(games, "game"),
                                 puzzles > 0 ? " and " + engine::counted(puzzles, "puzzle") : "", " backed up\n"));
}

}  // namespace mines
