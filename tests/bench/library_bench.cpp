// How long the statistics and the table of games wait, from a cold start, with many games in the library.
// Usage: library_bench FOLDER [GAMES]. It leaves the library there, so that compare.py can use FOLDER as XDG_DATA_HOME.

#include "game/common/program.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/library/game_table.hpp"
#include "game/minesweeper/profile/library/timeline.hpp"
#include "game/minesweeper/profile/library/training.hpp"
#include "tests/bench/timing.hpp"

namespace {

using namespace mines;
using engine::concat;

/// As a released version wrote it.
std::string historyOf(int games) {
    constexpr std::array kBoards{"9 9 10", "16 16 40", "30 16 99"};
    engine::Random random(1);
    std::string history = "minesweeper-history 1\n";
    for (int game = 0; game < games; ++game) {
        const int threeBv = 20 + random.below(200);
        const std::string words = concat(
            random.below(2) == 0 ? "won " : "lost ", random.next() >> 12, " ranked ", 1'500'000'000 + 200LL * game, ' ',
            kBoards[random.below(3)], " luck openable marks ", random.next() >> 12, ' ', 6000 + random.below(200'000),
            ' ', threeBv, ' ', threeBv, ' ', 100 + random.below(100), " 60 40 ");
        history += concat(words, common::checksum(words), '\n');
    }
    return history;
}

void report(std::string_view what, int runs, const engine::Callback<void()>& work) {
    common::print(concat(what, ": ", engine::fixed(1e3 * bench::medianSeconds(runs, work), 1), " ms\n"));
}

void measure(common::Arguments arguments) {
    if (arguments.empty()) throw std::runtime_error("give it an empty folder");
    const common::Path folder = std::filesystem::absolute(arguments[0]) / "minesweeper";
    if (std::filesystem::exists(folder)) throw std::runtime_error(folder.string() + " is in the way");
    const auto games =
        static_cast<int>(arguments.size() > 1 ? common::parseInRange(arguments[1], 1, 10'000'000) : 100'000);
    common::replaceFile(folder / "history", historyOf(games));

    LibraryFile library(folder, [](const common::Message& trouble) { common::printDiagnostic(trouble.english); });
    report("taking in the released history", 1, [&] { library.takeInReleasedFiles(); });
    common::print(concat("stored: ", file_size(library.path()) / games, " bytes a game\n"));
    const auto timeReading = [&](std::string_view what, const engine::Callback<void(Database&)>& work) {
        report(what, 7, [&] { library.read(work); });
    };
    const auto timeTable = [&](std::string_view what, const GameFilter& filter, GameOrder order) {
        timeReading(what, [&](Database& database) {
            const std::vector<GameId> ids = listGames(database, filter, order);
            findGames(database, std::span(ids).first(std::min<std::size_t>(ids.size(), 150)));
        });
    };
    timeReading("statistics", [](Database& database) { statisticsOf(database, Scope::Here); });
    timeTable("table", {}, {});
    timeTable("table of expert wins, by time", {.level = GameFilter::Level::Expert, .result = GameFilter::Result::Won},
              GameOrder::by(GameColumn::Time));
    timeTable("table of evenings", {.hours = GameFilter::Hours{18, 24}}, {});
    for (int column = 0; column <= static_cast<int>(GameColumn::Player); ++column)
        timeTable(concat("table by column ", column + 1), {}, GameOrder::by(static_cast<GameColumn>(column)));
    GameId id = 0;
    report("adding a game", 7,
           [&] { library.write([&](Database& database) { addGame(database, {{.id = ++id, .date = dateNow()}}); }); });
}

}  // namespace

int main(int argc, char** argv) {
    return common::runProgram("library_bench", {argv, argv + argc}, measure);
}
