#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/cli/columns.hpp"
#include "game/minesweeper/cli/players_library.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/library/timeline.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using common::Json;
using engine::concat;
using engine::fixed;

enum class StatsFormat { Text, Csv, Json };

constexpr std::string_view kCsvHeader =
    "date,width,height,mines,start,protect_flags,question_marks,seed,result,practice,seconds,3bv,solved_3bv,clicks,"
    "left_clicks,right_clicks,chords,3bv_per_second,efficiency,flag_obvious_mines,grade,guessing\n";

std::string csvRow(const GameRecord& game) {
    const auto& [board, rules, seed] = game.setup;
    const auto truth = [](bool value) { return value ? "true," : "false,"; };
    return concat(isoNotationOf(game.date), ',', board.width, ',', board.height, ',', board.mines, ',',
                  nameOf(kStartNames, rules.start), ',', truth(rules.flags == Flags::Protected),
                  truth(rules.questionMarks == QuestionMarks::On), seed, ',', nameOf(kOutcomeNames, game.outcome), ',',
                  truth(game.practice), fixed(game.seconds(), 3), ',', game.threeBv.total, ',', game.threeBv.solved,
                  ',', game.clicks.total(), ',', game.clicks.left, ',', game.clicks.right, ',', game.clicks.chord, ',',
                  game.speed() ? fixed(*game.speed(), 3) : "", ',', fixed(game.efficiency(), 3), ',',
                  truth(rules.obviousMines == ObviousMines::Flagged), gradeNameOf(rules).value_or(""), ',',
                  nameOf(kGuessingNames, rules.guessing), '\n');
}

Json winJson(const std::optional<GameRecord>& game) {
    if (!game) return {};
    return Json::object({{"seconds", game->seconds()},
                         {"date", game->knownDate() ? isoNotationOf(game->date) : Json()},
                         {"seed", game->setup.seed},
                         {"3bv", game->threeBv.total},
                         {"clicks", game->clicks.total()},
                         {"3bv_per_second", game->speed()},
                         {"efficiency", game->efficiency()}});
}

using JsonMembers = std::vector<std::pair<std::string_view, Json>>;

JsonMembers statsJson(const Tallies& tallies) {
    std::vector<Json> boards;
    for (const auto& [category, tally] : tallies) {
        std::vector<Json> best;
        best.reserve(tally.best.size());
        for (const GameRecord& game : tally.best) best.push_back(winJson(game));
        boards.push_back(Json::object({{"board", notationOf(category.board)},
                                       {"start", nameOf(kStartNames, category.start)},
                                       {"flag_obvious_mines", category.obviousMines == ObviousMines::Flagged},
                                       {"grade", gradeNameOf(category.someSetup().rules)},
                                       {"guessing", nameOf(kGuessingNames, category.guessing)},
                                       {"games", tally.ranked.games},
                                       {"wins", tally.ranked.wins},
                                       {"given_up", tally.ranked.givenUp},
                                       {"win_rate", tally.ranked.winRate()},
                                       {"streak", tally.streak},
                                       {"longest_streak", tally.longestStreak},
                                       {"practice_games", tally.practice.games},
                                       {"practice_wins", tally.practice.wins},
                                       {"best_times", Json::array(best)},
                                       {"played_s", std::chrono::duration<double>(tally.played).count()},
                                       {"recent_win_rate", tally.form().winRate()},
                                       {"average_of_5", tally.averageSeconds(5)},
                                       {"average_of_12", tally.averageSeconds(12)},
                                       {"average_of_100", tally.averageSeconds(100)},
                                       {"records", Json::object({{"3bv_per_second", winJson(tally.records.speed)},
                                                                 {"efficiency", winJson(tally.records.efficiency)},
                                                                 {"no_flags", winJson(tally.records.noFlags)}})}}));
    }
    const Score total = totalOf(tallies);
    return {{"games", total.games}, {"wins", total.wins}, {"boards", Json::array(boards)}};
}

std::string statsText(const Tallies& tallies) {
    if (tallies.empty()) return "No finished games yet.\n";
    const Score total = totalOf(tallies);
    std::string text = concat(engine::counted(total.games, "game"), ", ", total.wins, " won\n");
    for (const auto& [category, tally] : tallies) {
        const std::string_view level = nameOf(kLevelNames, category.board);
        text += concat('\n', level, level.empty() ? "" : " ", notationOf(category.board), ", ",
                       notationOf(category.someSetup().rules),
                       category.obviousMines == ObviousMines::Flagged ? ", obvious mines flagged" : "", "\n  ",
                       engine::counted(tally.ranked.games, "game"), ", ", tally.ranked.wins, " won",
                       tally.ranked.givenUp > 0 ? concat(", ", tally.ranked.givenUp, " given up") : "", " (",
                       fixed(100 * tally.ranked.winRate().value_or(0), 1), "%); streak ", tally.streak, ", longest ",
                       tally.longestStreak, "; ", engine::counted(tally.practice.games, "practice game"), '\n');
        if (!tally.best.empty()) text += "   #   seconds    3BV   3BV/s  efficiency  date\n";
        int rank = 0;
        for (const GameRecord& game : tally.best) {
            text +=
                concat(column(concat(++rank), 4), column(fixed(game.seconds(), 3), 10),
                       column(concat(game.threeBv.total), 7), column(game.speed() ? fixed(*game.speed(), 2) : "-", 8),
                       column(fixed(100 * game.efficiency(), 0) + '%', 12), "  ", dayOf(game), '\n');
        }
    }
    return text;
}

std::string statsOutput(Database& database, StatsFormat format, Scope scope) {
    if (format == StatsFormat::Csv) {
        std::string csv(kCsvHeader);
        const auto addRow = [&](const GameRecord& game) {
            if (game.outcome != Outcome::Unfinished) csv += csvRow(game);
        };
        walkTimeline(database, scope, {addRow, [](const Note&) {}});
        return csv;
    }
    const Tallies tallies = statisticsOf(database, scope).tallies();
    const Tallies imported = statisticsOf(database, Scope::Imported).tallies();
    if (format == StatsFormat::Text) {
        if (imported.empty() || scope == Scope::Together) return statsText(tallies);
        return concat(statsText(tallies), "\nImported as yours: ", statsText(imported));
    }
    JsonMembers members = statsJson(tallies);
    members.emplace_back("imported", Json::object(statsJson(imported)));
    return Json::object(members).text() + '\n';
}

}  // namespace

void runStats(common::Arguments arguments) {
    StatsFormat format = StatsFormat::Text;
    const auto choose = [&](StatsFormat wanted) {
        if (format != StatsFormat::Text && format != wanted) throw common::UsageError("choose either --csv or --json");
        format = wanted;
    };
    Scope scope = Scope::Here;
    common::Options options;
    options.heading("Which games");
    options.flag("together", "count those that you imported as yours with those played here",
                 [&] { scope = Scope::Together; });
    options.heading("Output");
    options.flag("csv", "a row for each finished game", [&] { choose(StatsFormat::Csv); });
    options.flag("json", "the totals, and the figures of each board", [&] { choose(StatsFormat::Json); });
    addHelpOptions(
        options, "minesweeper",
        "Usage: minesweeper stats [--together] [--csv | --json]\n\nPrints your statistics, by board and start rule.\n");
    options.parse(arguments);

    LibraryFile library = openPlayersLibrary();
    common::print(readFrom(library, [&](Database& database) { return statsOutput(database, format, scope); }));
}

}  // namespace mines
