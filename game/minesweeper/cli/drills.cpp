#include <string>
#include <system_error>
#include <vector>

#include "game/common/json.hpp"
#include "game/minesweeper/cli/columns.hpp"
#include "game/minesweeper/cli/players_library.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/library/training.hpp"

namespace mines {
namespace {

using common::Json;
using engine::concat;

/// Returns what couldn't be stored.
std::vector<TrainingEntry> reviewNewGames(LibraryFile& library) {
    GameReviews reviews = reviewGames(library, readFrom(library, gamesToReview));
    for (const std::string& problem : reviews.problems)
        common::printDiagnostic("minesweeper: a game gives no drills: " + problem);
    try {
        if (!reviews.entries.empty())
            library.write([&](Database& database) { recordTraining(database, reviews.entries); });
        return {};
    } catch (const std::system_error& error) {
        common::printDiagnostic(concat("minesweeper: the new drills weren't stored: ", error.what()));
        return std::move(reviews.entries);
    }
}

Json drillsJson(const Progress& progress) {
    std::vector<Json> patterns;
    std::vector<Json> done;
    for (const auto& [lesson, name] : kLessonNames) {
        if (progress.lessonsDone().contains(lesson)) done.emplace_back(name);
        if (!teachesPattern(lesson)) continue;
        std::vector<Json> days;
        for (const auto& [day, met] : progress.daysOf(lesson)) {
            days.push_back(Json::object({{"date", notationOf(day)},
                                         {"came_up", met.cameUp},
                                         {"missed", met.missed},
                                         {"mean_seconds", met.meanSeconds()}}));
        }
        const Encounters total = progress.totalOf(lesson);
        patterns.push_back(Json::object({{"pattern", name},
                                         {"came_up", total.cameUp},
                                         {"missed", total.missed},
                                         {"mean_seconds", total.meanSeconds()},
                                         {"days", Json::array(days)}}));
    }
    const auto weakest = progress.weakest();
    return Json::object({{"drills", progress.drills().size()},
                         {"due", progress.countDue(dateNow())},
                         {"practise_next", weakest ? nameOf(kLessonNames, *weakest) : Json()},
                         {"patterns", Json::array(patterns)},
                         {"lessons_done", Json::array(done)}});
}

std::string drillsText(const Progress& progress) {
    std::string text =
        concat(engine::counted(std::ssize(progress.drills()), "drill"), ", ", progress.countDue(dateNow()), " due; ",
               progress.lessonsDone().size(), " of ", kLessonNames.size(), " lessons done\n");
    const auto weakest = progress.weakest();
    if (!weakest) return text + "No patterns yet: finish a game without help.\n";
    text += concat("practise next: ", nameOf(kLessonNames, *weakest),
                   "\n\n       pattern  came up  missed  seconds  missed/came up, on its last days\n");
    for (const auto& [lesson, name] : kLessonNames) {
        if (!teachesPattern(lesson)) continue;
        const Encounters total = progress.totalOf(lesson);
        text += concat(column(std::string(name), 14), column(concat(total.cameUp), 9), column(concat(total.missed), 8),
                       column(total.meanSeconds() ? engine::fixed(*total.meanSeconds(), 2) : "-", 9));
        for (const Encounters& day : progress.recentDaysOf(lesson)) text += concat("  ", day.missed, '/', day.cameUp);
        text += '\n';
    }
    return text;
}

}  // namespace

void runDrills(common::Arguments arguments) {
    bool json = false;
    common::Options options;
    options.heading("Output");
    options.flag("json", "print it as JSON, with the figures of each day", [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper drills [--json]\n\nReviews your new games, and prints how often each pattern "
                   "came up,\nhow often you missed it, and how long it took.\n");
    options.parse(arguments);

    LibraryFile library = openPlayersLibrary();
    const std::vector<TrainingEntry> unsaved = reviewNewGames(library);
    Progress progress = readFrom(library, progressOf);
    progress.addAll(unsaved);
    common::print(json ? drillsJson(progress).text() + '\n' : drillsText(progress));
}

}  // namespace mines
