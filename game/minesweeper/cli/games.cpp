#include "game/common/json.hpp"
#include "game/minesweeper/cli/columns.hpp"
#include "game/minesweeper/cli/filter_options.hpp"
#include "game/minesweeper/cli/players_library.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using common::Json;
using engine::concat;

constexpr auto kColumnNames = std::to_array<engine::Named<GameColumn>>({{GameColumn::Star, "star"},
                                                                        {GameColumn::Result, "result"},
                                                                        {GameColumn::Date, "date"},
                                                                        {GameColumn::TimeOfDay, "hour"},
                                                                        {GameColumn::Level, "level"},
                                                                        {GameColumn::Rules, "rules"},
                                                                        {GameColumn::Time, "time"},
                                                                        {GameColumn::ThreeBv, "3bv"},
                                                                        {GameColumn::Speed, "3bv/s"},
                                                                        {GameColumn::Efficiency, "efficiency"},
                                                                        {GameColumn::Stnb, "stnb"},
                                                                        {GameColumn::Player, "player"}});

constexpr std::string_view kGamesHeading =
    "      result        date   hour      board   seconds    3BV  3BV/s  efficiency    STNB             rules  "
    "player\n";

Json listedJson(const ListedGame& listed) {
    const GameRecord& game = listed.record;
    const auto& [board, rules, seed] = game.setup;
    const std::string_view level = nameOf(kLevelNames, board);
    const auto daily = dayOfDaily(game.setup);
    return Json::object({{"id", std::to_string(game.id)},
                         {"starred", listed.starred},
                         {"result", nameOf(kOutcomeNames, game.outcome)},
                         {"practice", game.practice},
                         {"shared", game.shared},
                         {"date", game.knownDate() ? isoNotationOf(game.date) : Json()},
                         {"time_of_day", game.knownDate() ? timeOfDayOf(game.date) : Json()},
                         {"level", level.empty() ? "custom" : level},
                         {"board", notationOf(board)},
                         {"start", nameOf(kStartNames, rules.start)},
                         {"grade", gradeNameOf(rules)},
                         {"guessing", nameOf(kGuessingNames, rules.guessing)},
                         {"daily", daily ? notationOf(*daily) : Json()},
                         {"seed", listed.importedFrom ? Json() : seed},
                         {"seconds", game.seconds()},
                         {"3bv", game.threeBv.total},
                         {"solved_3bv", game.threeBv.solved},
                         {"clicks", game.clicks.total()},
                         {"no_flags", game.usedNoFlags()},
                         {"3bv_per_second", game.speed()},
                         {"efficiency", game.efficiency()},
                         {"stnb", game.stnb()},
                         {"source", listed.importedFrom ? "imported" : "here"},
                         {"format", listed.importedFrom ? nameOf(kFormatNames, *listed.importedFrom) : Json()},
                         {"mine", !listed.importedFrom || listed.mine},
                         {"player", listed.player.empty() ? Json() : listed.player}});
}

std::string listedLine(const ListedGame& listed) {
    const GameRecord& game = listed.record;
    const auto figure = [](std::optional<double> value) { return value ? engine::fixed(*value, 2) : "-"; };
    const bool isPracticeWin = game.practice && game.outcome == Outcome::Won;
    const std::string rules = dayOfDaily(game.setup) ? "daily" : shortNotationOf(game.setup.rules);
    std::string player = listed.player.empty() ? "-" : listed.player;
    if (!listed.importedFrom) player = "(you)";
    return concat(listed.starred ? '*' : ' ',
                  column(std::string(isPracticeWin ? "practice" : nameOf(kOutcomeNames, game.outcome)), 11),
                  column(game.knownDate() ? dayOf(game) : "-", 12),
                  column(game.knownDate() ? timeOfDayOf(game.date) : "-", 7), column(notationOf(game.setup.board), 11),
                  column(engine::fixed(game.seconds(), 3), 10), column(concat(game.threeBv.total), 7),
                  column(figure(game.speed()), 7), column(engine::fixed(100 * game.efficiency(), 0) + '%', 12),
                  column(figure(game.stnb()), 8), column(rules, 18), "  ", player, '\n');
}

/// A piece at a time, so that a slow reader holds no lock, and a million games take little memory.
void printGames(LibraryFile& library, std::span<const GameId> ids,
                const engine::Callback<std::string(const ListedGame&)>& textOf) {
    constexpr std::size_t kGamesInAPiece = 2000;
    while (!ids.empty()) {
        const auto piece = ids.first(std::min(kGamesInAPiece, ids.size()));
        std::string text;
        for (const ListedGame& game : readFrom(library, [&](Database& database) { return findGames(database, piece); }))
            text += textOf(game);
        common::print(text);
        ids = ids.subspan(piece.size());
    }
}

}  // namespace

void runGames(common::Arguments arguments) {
    bool json = false;
    bool reverse = false;
    GameFilter filter = kEveryGame;
    GameOrder order;
    common::Options options;
    addFilterOptions(options, filter);
    options.heading("Output");
    options.value("sort", "COLUMN", "the best or the latest first: date, time, 3bv, 3bv/s, stnb, player, ...",
                  [&](std::string_view text) { order = GameOrder::by(parseName(kColumnNames, text)); });
    options.flag("reverse", "the other way round", [&] { reverse = true; });
    options.flag("json", "an array, with an object for each game", [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper games [OPTION]...\n\nLists the games that you finished or imported.\n");
    options.parse(arguments);
    order.descending = order.descending != reverse;

    LibraryFile library = openPlayersLibrary();
    const std::vector<GameId> ids =
        readFrom(library, [&](Database& database) { return listGames(database, filter, order); });
    if (!json) {
        common::print(ids.empty() ? "No games.\n" : kGamesHeading);
        return printGames(library, ids, listedLine);
    }
    common::print("[");
    std::string_view between;
    printGames(library, ids,
               [&](const ListedGame& game) { return concat(std::exchange(between, ",\n"), listedJson(game).text()); });
    common::print("]\n");
}

}  // namespace mines
