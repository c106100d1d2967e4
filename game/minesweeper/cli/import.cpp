#include "game/common/json.hpp"
#include "game/common/progress_line.hpp"
#include "game/minesweeper/cli/failures.hpp"
#include "game/minesweeper/cli/players_library.hpp"
#include "game/minesweeper/cli/replay_reader.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/library/import_run.hpp"

namespace mines {
namespace {

std::string importJson(const ImportReport& report) {
    using common::Json;
    std::vector<Json> failures;
    failures.reserve(report.failures.size());
    for (const auto& [file, cause] : report.failures)
        failures.push_back(Json::object({{"file", file}, {"cause", cause}}));
    return Json::object({{"imported", report.imported},
                         {"duplicates", report.duplicates},
                         {"mended", report.mended},
                         {"failed", report.failures.size()},
                         {"other_files", report.otherFiles},
                         {"failures", Json::array(failures)}})
        .text();
}

std::string importText(const ImportReport& report) {
    using engine::counted;
    return engine::concat(counted(report.imported, "game"),
                          report.puzzles > 0 ? " and " + counted(report.puzzles, "puzzle") : "", " imported, ",
                          report.mended > 0 ? engine::concat(report.mended, " mended, ") : "",
                          counted(report.duplicates, "duplicate"), ", ", report.failures.size(), " failed",
                          report.otherFiles > 0 ? "; " + counted(report.otherFiles, "other file") + " left out" : "");
}

}  // namespace

void runImport(common::Arguments arguments) {
    bool json = false;
    bool mine = false;
    ReplayReader reader;
    common::Options options;
    reader.addTo(options);
    options.flag("mine", "you played these games, and want statistics and drills from them", [&] { mine = true; });
    options.heading("Output");
    options.flag("json", "an object with the counts", [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper import [OPTION]... PATH...\n\nCopies replays, folders of them and EVFS sets "
                   "into your table of games.\n"
                   "A backup's games are added to your own.\n");
    const auto names = options.parse(arguments, arguments.size());
    if (names.empty()) throw common::UsageError("import needs a file or a folder");

    LibraryFile library = openPlayersLibrary();
    const auto progress = [](const ImportReport& soFar) {
        common::noteProgress(soFar.filesDone, soFar.files, "files");
    };
    const ImportReport report =
        importGames(library, {{names.begin(), names.end()}, reader.encoding(), mine, common::freshSeed()}, progress);

    common::print((json ? importJson(report) : importText(report)) + '\n');
    if (report.guessedNames > 0) {
        common::printDiagnostic(engine::concat("minesweeper: the player's name may be misread in ",
                                               engine::counted(report.guessedNames, "game"),
                                               "; --encoding chooses how names are read"));
    }
    Failures failures;
    for (const auto& [file, cause] : report.failures)
        failures.add(engine::concat(engine::inQuotes(file, file.size()), ": ", cause));
    if (!report.problem.empty()) failures.add("the import stopped: " + report.problem);
    failures.throwLast();
}

}  // namespace mines
