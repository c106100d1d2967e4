#include "game/minesweeper/profile/game_table.hpp"

#include <algorithm>
#include <map>

#include "game/minesweeper/profile/calendar.hpp"

namespace mines {
namespace {

GameFilter::Level levelOf(BoardSpec board) {
    using enum GameFilter::Level;
    if (board == kBeginner || board == BoardSpec{8, 8, 10}) return Beginner;  // as other programs have it
    if (board == kIntermediate) return Intermediate;
    return board == kExpert ? Expert : Custom;
}

bool hasRules(const Setup& setup, GameFilter::RuleSet wanted) {
    using enum GameFilter::RuleSet;
    switch (wanted) {
        case Any: return true;
        case Luck: return setup.rules.start == StartRule::Luck;
        case Safe: return setup.rules.start == StartRule::Safe;
        case Opening: return setup.rules.start == StartRule::Opening;
        case NoGuess: return setup.rules.start == StartRule::NoGuess;
        case FairGuesses: return setup.rules.guessing != Guessing::Luck;
        case Daily: return dayOfDaily(setup).has_value();
    }
    return false;
}

bool isWithin(std::chrono::sys_seconds date, GameFilter::Period period) {
    // Asking for the local time is slow, and only matters near the ends.
    constexpr std::chrono::days kMargin{2};
    if (date < period.first - kMargin || date > period.last + kMargin) return false;
    if (date > period.first + kMargin && date < period.last - kMargin) return true;
    const Day day = localDayOf(date);
    return day >= period.first && day <= period.last;
}

bool passes(const GameRow& row, const GameFilter& filter) {
    using Filter = GameFilter;
    const GameRecord& game = *row.record;
    if (filter.level != Filter::Level::Any && filter.level != levelOf(game.setup.board)) return false;
    if (filter.result == Filter::Result::Won && game.outcome != Outcome::Won) return false;
    if (filter.result == Filter::Result::Lost && game.outcome != Outcome::Lost) return false;
    if (filter.flagging == (game.usedNoFlags() ? Filter::Flagging::Flags : Filter::Flagging::NoFlags)) return false;
    if (filter.source == (row.imported != nullptr ? Filter::Source::Own : Filter::Source::Imported)) return false;
    if (filter.starredOnly && !row.starred) return false;
    return hasRules(game.setup, filter.rules) && (!filter.period || isWithin(game.date, *filter.period));
}

using NameRanks = std::map<std::string_view, int>;

NameRanks ranksOfPlayers(std::span<const GameRow> rows) {
    NameRanks ranks;
    for (const GameRow& row : rows) ranks.try_emplace(row.player());
    std::multimap<std::string, int*> inAnyCase;
    for (auto& [name, rank] : ranks) inAnyCase.emplace(engine::lowerCase(name), &rank);
    int next = 0;
    for (const auto& [name, rank] : inAnyCase) *rank = next++;
    return ranks;
}

double sortKeyOf(const GameRow& row, GameColumn column, const NameRanks& players) {
    const GameRecord& game = *row.record;
    const auto& [board, rules, seed] = game.setup;
    switch (column) {
        case GameColumn::Star: return row.starred ? 1 : 0;
        case GameColumn::Result: return static_cast<int>(game.outcome);
        case GameColumn::Date: return static_cast<double>(game.date.time_since_epoch().count());
        case GameColumn::Level: return board.size().area() * 1e5 + board.mines;
        case GameColumn::Rules:
            return (dayOfDaily(game.setup) ? 1000 : 0) + 100 * static_cast<int>(rules.start) +
                   (rules.grade ? 10 + 10 * static_cast<int>(*rules.grade) : 0) + static_cast<int>(rules.guessing);
        case GameColumn::Time: return game.seconds();
        case GameColumn::ThreeBv: return game.threeBv.total;
        case GameColumn::Speed: return game.speed().value_or(0);
        case GameColumn::Efficiency: return game.efficiency();
        case GameColumn::Player: return players.at(row.player());
    }
    return 0;
}

}  // namespace

GameOrder GameOrder::by(GameColumn column) {
    using enum GameColumn;
    return {column, column == Star || column == Date || column == ThreeBv || column == Speed || column == Efficiency};
}

std::vector<GameRow> tableOf(const AllGames& games, const GameFilter& filter, GameOrder order) {
    std::vector<GameRow> rows;
    const auto offer = [&](const GameRow& row) {
        if (passes(row, filter)) rows.push_back(row);
    };
    for (const auto& [record, starred] : games.own) offer({&record, nullptr, starred});
    for (const ImportedGame& game : games.imported) offer({&game.record, &game, game.starred});

    struct Place {
        double key = 0;
        std::chrono::sys_seconds date;
        std::size_t row = 0;
    };
    const NameRanks players = order.column == GameColumn::Player ? ranksOfPlayers(rows) : NameRanks{};
    std::vector<Place> places;
    places.reserve(rows.size());
    for (const GameRow& row : rows) {
        const double key = sortKeyOf(row, order.column, players);
        places.push_back({order.descending ? key : -key, row.record->date, places.size()});
    }
    std::ranges::sort(places, [](const Place& a, const Place& b) {
        return std::tie(a.key, a.date, a.row) > std::tie(b.key, b.date, b.row);
    });
    std::vector<GameRow> sorted;
    sorted.reserve(rows.size());
    for (const Place& place : places) sorted.push_back(rows[place.row]);
    return sorted;
}

}  // namespace mines
