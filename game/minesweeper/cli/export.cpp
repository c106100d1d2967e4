#include "game/common/progress_line.hpp"
#include "game/minesweeper/cli/failures.hpp"
#include "game/minesweeper/cli/filter_options.hpp"
#include "game/minesweeper/cli/players_library.hpp"
#include "game/minesweeper/cli/replay_reader.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/library/export_run.hpp"

namespace mines {
namespace {

constexpr auto kExportFormats = std::to_array<engine::Named<ReplayFormat>>(
    {{ReplayFormat::Own, "replay"}, {ReplayFormat::Evf, "evf"}, {ReplayFormat::Rawvf, "rawvf"}});

}  // namespace

void runExport(common::Arguments arguments) {
    using engine::concat;
    ReplayFormat format = ReplayFormat::Own;
    GameFilter filter = kEveryGame;
    common::Options options;
    addFilterOptions(options, filter);
    options.heading("Output");
    options.value("format", "FORMAT", "replay (the default), evf or rawvf",
                  [&](std::string_view text) { format = parseName(kExportFormats, text); });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper export [OPTION]... FOLDER\n\nWrites a replay file for each game. Files that are "
                   "there already are left alone.\n");
    const auto folders = options.parse(arguments, 1);
    if (folders.empty() || folders[0].empty()) throw common::UsageError("export needs a folder");

    const ExportRequest request{std::filesystem::absolute(folders[0]), format, settingsOnDisk().player};
    LibraryFile library = openPlayersLibrary();
    const std::vector<GameId> ids =
        readFrom(library, [&](Database& database) { return listGames(database, filter, {}); });
    const auto progress = [&](const ExportReport& soFar) {
        common::noteProgress(soFar.gamesDone(), std::ssize(ids), "games");
    };
    const ExportReport report = namingLibrary(library, [&] { return exportGames(library, ids, request, progress); });
    std::string text = concat(engine::counted(report.written, "game"), " exported");
    if (report.existing > 0) text += concat(", ", report.existing, " there already");
    if (report.withoutReplay > 0) text += concat(", ", report.withoutReplay, " without a replay");
    if (!report.failures.empty()) text += concat(", ", report.failures.size(), " failed");
    common::print(text + '\n');
    Failures failures;
    for (const auto& [file, cause] : report.failures) failures.add(concat(file, ": ", cause));
    failures.throwLast();
}

}  // namespace mines
