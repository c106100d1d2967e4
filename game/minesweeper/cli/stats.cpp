#include <ctime>

#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/cli/columns.hpp"
#include "game/minesweeper/cli/journal_reading.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/history.hpp"
#include "game/minesweeper/profile/statistics.hpp"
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

std::string isoDate(const GameRecord& record) {
    const auto time = static_cast<std::time_t>(record.date.time_since_epoch().count());
    std::tm utc{};
    gmtime_r(&time, &utc);
    std::array<char, 40> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &utc)};
}

std::string csvRow(const GameRecord& game, Standing standing) {
    const auto& [board, rules, seed] = game.setup;
    const auto truth = [](bool value) { return value ? "true," : "false,"; };
    return concat(isoDate(game), ',', board.width, ',', board.height, ',', board.mines, ',',
                  nameOf(kStartNames, rules.start), ',', truth(rules.flags == Flags::Protected),
                  truth(rules.questionMarks == QuestionMarks::On), seed, ',', nameOf(kOutcomeNames, game.outcome), ',',
                  truth(standing.practice), fixed(game.seconds(), 3), ',', game.threeBv.total, ',', game.threeBv.solved,
                  ',', game.clicks.total(), ',', game.clicks.left, ',', game.clicks.right, ',', game.clicks.chord, ',',
                  game.speed() ? fixed(*game.speed(), 3) : "", ',', fixed(game.efficiency(), 3), ',',
                  truth(rules.obviousMines == ObviousMines::Flagged), gradeNameOf(rules).value_or(""), ',',
                  nameOf(kGuessingNames, rules.guessing), '\n');
}

Score totalOf(const Tallies& tallies) {
    Score total;
    for (const auto& [category, tally] : tallies) {
        total.games += tally.ranked.games + tally.practice.games;
        total.wins += tally.ranked.wins + tally.practice.wins;
    }
    return total;
}

Json winJson(const std::optional<GameRecord>& game) {
    if (!game) return {};
    return Json::object({{"seconds", game->seconds()},
                         {"date", isoDate(*game)},
                         {"seed", game->setup.seed},
                         {"3bv", game->threeBv.total},
                         {"clicks", game->clicks.total()},
                         {"3bv_per_second", game->speed()},
                         {"efficiency", game->efficiency()}});
}

Json statsJson(const Tallies& tallies) {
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
    return Json::object({{"games", total.games}, {"wins", total.wins}, {"boards", Json::array(boards)}});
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
                       engine::counted(tally.ranked.games, "game"), ", ", tally.ranked.wins, " won (",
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

}  // namespace

void runStats(common::Arguments arguments) {
    StatsFormat format = StatsFormat::Text;
    const auto choose = [&](StatsFormat wanted) {
        if (format != StatsFormat::Text && format != wanted) throw common::UsageError("choose either --csv or --json");
        format = wanted;
    };
    common::Options options;
    options.heading("Output");
    options.flag("csv", "a row for each finished game", [&] { choose(StatsFormat::Csv); });
    options.flag("json", "the totals, and the figures of each board", [&] { choose(StatsFormat::Json); });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper stats [--csv | --json]\n\nPrints your statistics, by board and start rule.\n");
    options.parse(arguments);

    History history(common::foldersFor("minesweeper").data);
    Statistics statistics;
    std::string csv(kCsvHeader);
    const auto add = [&](const GameRecord& record) {
        const Standing standing = statistics.add(record);
        if (format == StatsFormat::Csv && record.outcome != Outcome::Seen) csv += csvRow(record, standing);
    };
    readJournal(history.path(), [&] { return history.readNew(add, [] {}); });
    switch (format) {
        case StatsFormat::Text: return common::print(statsText(statistics.tallies()));
        case StatsFormat::Csv: return common::print(csv);
        case StatsFormat::Json: return common::print(statsJson(statistics.tallies()).text() + '\n');
    }
}

}  // namespace mines
