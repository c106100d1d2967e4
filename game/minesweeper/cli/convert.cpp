#include "game/common/program.hpp"
#include "game/minesweeper/cli/replay_reader.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/replay_file.hpp"

namespace mines {

void runConvert(common::Arguments arguments) {
    bool force = false;
    ReplayReader reader;
    common::Options options;
    reader.addTo(options);
    options.heading("Output");
    options.flag("force", "overwrite OUT if it exists", [&] { force = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper convert [--force] IN OUT\n\nWrites a replay as EVF or RAWVF, or its board as "
                   "MBF, by the ending of OUT.\n");
    const auto files = options.parse(arguments, 2);
    if (files.size() < 2) throw common::UsageError("convert needs a file to read and one to write");
    const auto format = formatOf(files[1]);
    if (!format || !canExport(*format)) throw common::UsageError("the file to write must end in .evf, .rawvf or .mbf");

    const Replay replay = reader.load(files[0]);
    const std::string bytes = common::namingFile(files[0], [&] { return exported(replay, *format); });
    common::namingFile(files[1], [&] {
        const common::Path out = std::filesystem::absolute(files[1]);
        if (!std::filesystem::is_directory(out.parent_path())) throw std::runtime_error("there is no such folder");
        if (force) return common::replaceFile(out, bytes);
        if (!common::createFile(out, bytes)) throw std::runtime_error("it exists; --force overwrites it");
    });
}

}  // namespace mines
