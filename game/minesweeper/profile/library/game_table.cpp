#include "game/minesweeper/profile/library/game_table.hpp"

#include "game/minesweeper/profile/calendar.hpp"

namespace mines {
namespace {

using engine::concat;

/// NULL where the date is unknown.
constexpr std::string_view kSecondOfDay = "unixepoch(nullif(date, 0), 'unixepoch', 'localtime') % 86400";
constexpr std::string_view kLostOnFirstClick = "outcome = 1 AND time = 0 AND solved = 0";

std::string conditionFor(GameFilter::Level level) {
    const auto is = [](BoardSpec board) {
        return concat("(width = ", board.width, " AND height = ", board.height, " AND mines = ", board.mines, ')');
    };
    std::string beginner = concat(is(kBeginner), " OR ", is({8, 8, 10}));  // as other programs have it
    switch (level) {
        case GameFilter::Level::Any: break;
        case GameFilter::Level::Beginner: return beginner;
        case GameFilter::Level::Intermediate: return is(kIntermediate);
        case GameFilter::Level::Expert: return is(kExpert);
        case GameFilter::Level::Custom:
            return concat("NOT (", beginner, " OR ", is(kIntermediate), " OR ", is(kExpert), ')');
    }
    return "1";
}

std::string_view conditionFor(GameFilter::RuleSet rules) {
    switch (rules) {
        case GameFilter::RuleSet::Any: break;
        case GameFilter::RuleSet::Luck: return "rules GLOB '0*'";
        case GameFilter::RuleSet::Safe: return "rules GLOB '1*'";
        case GameFilter::RuleSet::Opening: return "rules GLOB '2*'";
        case GameFilter::RuleSet::NoGuess: return "rules GLOB '3*'";
        case GameFilter::RuleSet::FairGuesses: return "substr(rules, 3, 1) <> '0'";
        case GameFilter::RuleSet::Daily: return "daily";
    }
    return "1";
}

/// Whatever it says of the first click.
Condition conditionFor(const GameFilter& filter) {
    using Filter = GameFilter;
    const auto startOf = [](Day day) { return momentOf(std::chrono::local_days{day.time_since_epoch()}); };
    Condition condition{"removed IS NULL"};
    condition.add(conditionFor(filter.level));
    condition.add(conditionFor(filter.rules));
    if (filter.result == Filter::Result::Won) condition.add("outcome = ?", {Outcome::Won});
    if (filter.result == Filter::Result::Lost) condition.add("outcome = ?", {Outcome::Lost});
    if (filter.result == Filter::Result::Unfinished) condition.add("outcome = ?", {Outcome::Unfinished});
    if (filter.flagging != Filter::Flagging::Any)
        condition.add("(right_clicks = 0 AND substr(rules, 4, 1) = '0') = ?",
                      {filter.flagging == Filter::Flagging::NoFlags});
    if (filter.source != Filter::Source::Any)
        condition.add("(format IS NULL) = ?", {filter.source == Filter::Source::Own});
    if (filter.starredOnly) condition.add("starred");
    if (filter.period) {
        condition.add("date > 0 AND date >= ? AND date < ?",
                      {startOf(filter.period->first), startOf(filter.period->last + std::chrono::days{1})});
    }
    if (const auto hours = filter.hours) {
        const int length = (hours->until - hours->from + 23) % 24 + 1;
        condition.add(concat('(', kSecondOfDay, " / 3600 + 24 - ?) % 24 < ?"), {hours->from, length});
    }
    if (filter.player) condition.add("player = ? COLLATE NOCASE", {*filter.player});
    if (filter.threeBv) condition.add("three_bv BETWEEN ? AND ?", {filter.threeBv->first, filter.threeBv->last});
    if (filter.stnb) condition.add("stnb BETWEEN ? AND ?", {filter.stnb->first, filter.stnb->last});
    return condition;
}

std::string sqlFor(GameOrder order) {
    const std::string_view way = order.descending ? " DESC" : " ASC";
    const auto by = [&](std::string_view key) { return concat(key, way, " NULLS LAST, date DESC, place DESC"); };
    switch (order.column) {
        case GameColumn::Date: break;
        case GameColumn::Star: return by("starred");
        case GameColumn::Result: return by("outcome");
        case GameColumn::TimeOfDay: return by(kSecondOfDay);
        case GameColumn::Level: return by("width * height * 100000 + mines");
        case GameColumn::Rules: return by("daily || substr(rules, 1, 3)");
        case GameColumn::Time: return by("outcome <> 0, time");
        case GameColumn::ThreeBv: return by("three_bv");
        case GameColumn::Speed: return by("1.0 * solved / time");
        case GameColumn::Efficiency: return by("1.0 * solved / (left_clicks + right_clicks + chords)");
        case GameColumn::Stnb: return by("stnb");
        case GameColumn::Player: return by("player COLLATE NOCASE");
    }
    return concat("date", way, ", place", way);
}

}  // namespace

GameOrder GameOrder::by(GameColumn column) {
    using enum GameColumn;
    return {column, column == Star || column == Date || column == ThreeBv || column == Speed || column == Efficiency ||
                        column == Stnb};
}

std::vector<GameId> listGames(Database& database, const GameFilter& filter, GameOrder order) {
    Condition condition = conditionFor(filter);
    if (!filter.withFirstClickLosses) condition.add(concat("NOT (", kLostOnFirstClick, ')'));
    return database.ids(concat("SELECT id FROM games WHERE ", condition.sql, " ORDER BY ", sqlFor(order)),
                        condition.values);
}

int countHiddenGames(Database& database, const GameFilter& filter) {
    if (filter.withFirstClickLosses) return 0;
    const Condition condition = conditionFor(filter);
    return static_cast<int>(database.number(
        concat("SELECT count(*) FROM games WHERE ", kLostOnFirstClick, " AND ", condition.sql), condition.values));
}

FilterChoices filterChoicesOf(Database& database) {
    FilterChoices choices;
    for (auto before = std::chrono::sys_seconds::max();;) {
        Rows latest = database.query(
            "SELECT date FROM games WHERE date > 0 AND date < ? AND removed IS NULL ORDER BY date DESC", {before});
        if (!latest.next()) break;
        const std::chrono::year year = std::chrono::year_month_day(localDayOf(latest.date())).year();
        choices.years.push_back(int{year});
        before = std::min(momentOf(std::chrono::local_days{year / 1 / 1}), before - std::chrono::seconds{1});
    }
    for (Rows row = database.query("SELECT player FROM games WHERE player <> '' AND removed IS NULL "
                                   "GROUP BY player COLLATE NOCASE ORDER BY count(*) DESC, player");
         row.next();)
        choices.players.emplace_back(row.bytes());
    return choices;
}

}  // namespace mines
