#include "game/minesweeper/profile/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace mines {
namespace {

/// Returns its rank, if it has one.
std::optional<int> addToBest(Tally& tally, const GameRecord& record) {
    const auto order = [](const GameRecord& game) { return std::pair(game.time, game.date); };
    const auto place = std::ranges::upper_bound(tally.best, order(record), {}, order);
    const std::size_t index = place - tally.best.begin();
    if (index >= Tally::kBestTimes) return std::nullopt;
    tally.best.insert(place, record);
    if (tally.best.size() > Tally::kBestTimes) tally.best.pop_back();
    return static_cast<int>(index) + 1;
}

void takeNote(Tally& tally, const GameRecord& record) {
    switch (record.note) {
        case Note::None: break;
        case Note::StreakEnded:
            tally.broken = {record.id, tally.streak};
            tally.streak = 0;
            break;
        case Note::StreakResumed:
            if (tally.broken && tally.broken->by == record.id) tally.streak = tally.broken->length;
            tally.broken.reset();
            break;
        case Note::BestCleared:
            tally.cleared = std::exchange(tally.best, {});
            tally.clearedRecords = std::exchange(tally.records, {});
            break;
        case Note::BestRestored:
            for (const GameRecord& game : std::exchange(tally.cleared, {})) addToBest(tally, game);
            for (const GameRecord& game : std::exchange(tally.clearedRecords, {}).holders()) tally.records.add(game);
            break;
    }
}

void addToDailies(DailyResults& dailies, const GameRecord& record, Standing standing) {
    using enum DailyResult::Ending;
    const auto day = dayOfDaily(record.setup);
    if (!day) return;
    DailyResult& result = dailies.try_emplace(*day, DailyResult{record.id}).first->second;
    if (result.game != record.id && result.ending == Unfinished) result.ending = GivenUp;
    if (result.game != record.id || record.outcome == Outcome::Seen) return;
    result.time = record.time;
    result.ending = standing.practice ? Helped : Won;
    if (record.outcome == Outcome::Lost) result.ending = Lost;
}

}  // namespace

void Records::add(const GameRecord& win) {
    if (!speed || win.speed() > speed->speed()) speed = win;
    if (!efficiency || win.efficiency() > efficiency->efficiency()) efficiency = win;
    if (win.usedNoFlags() && (!noFlags || win.time < noFlags->time)) noFlags = win;
}

std::vector<GameRecord> Records::holders() const {
    std::vector<GameRecord> games;
    for (const auto* game : {&speed, &efficiency, &noFlags}) {
        if (*game) games.push_back(**game);
    }
    return games;
}

std::optional<double> Tally::averageSeconds(std::size_t count) const {
    if (wins.size() < count) return std::nullopt;
    double sum = 0;
    for (const Win& win : std::span(wins).last(count)) sum += win.seconds;
    return std::round(1000 * sum / static_cast<double>(count)) / 1000;
}

Score Tally::form() const {
    return {static_cast<int>(latest.size()), static_cast<int>(std::ranges::count(latest, Outcome::Won))};
}

Standing Statistics::add(const GameRecord& record) {
    if (record.note != Note::None) {
        if (const auto tally = tallies_.find(Category::of(record.setup)); tally != tallies_.end())
            takeNote(tally->second, record);
        return {};
    }
    Standing standing{seenBoards_.sharedWithAnother(record.setup, record.id) || record.practice};
    addToDailies(dailies_, record, standing);
    if (record.outcome == Outcome::Seen) return standing;
    if (recent_.size() == kRecentGames) recent_.pop_front();
    recent_.emplace_back(record).practice = standing.practice;

    Tally& tally = tallies_[Category::of(record.setup)];
    const bool won = record.outcome == Outcome::Won;
    const bool timed = won && !record.neededNoPlay();
    Score& score = standing.practice ? tally.practice : tally.ranked;
    tally.played += record.time;
    ++score.games;
    score.wins += won ? 1 : 0;
    if (timed)
        (standing.practice ? tally.practiceWins : tally.wins)
            .push_back({score.games, static_cast<float>(record.seconds())});
    if (standing.practice) return standing;

    tally.broken.reset();
    tally.streak = won ? tally.streak + 1 : 0;
    tally.longestStreak = std::max(tally.longestStreak, tally.streak);
    if (tally.latest.size() == Tally::kFormGames) tally.latest.pop_front();
    tally.latest.push_back(record.outcome);
    if (!timed) return standing;
    tally.records.add(record);
    standing.rank = addToBest(tally, record);
    return standing;
}

Recap Statistics::recapFor(const GameRecord& record) const {
    const Category category = Category::of(record.setup);
    const auto tally = tallies_.find(category);
    if (tally == tallies_.end()) return {};
    Recap recap{.streak = tally->second.streak};
    const auto& best = tally->second.best;
    const auto other = std::ranges::find_if(best, [&](const GameRecord& game) { return game.id != record.id; });
    if (other != best.end()) recap.best = other->time;
    for (auto game = recent_.rbegin(); game != recent_.rend() && recap.recent.size() < Recap::kGames; ++game) {
        if (Category::of(game->setup) == category) recap.recent.insert(recap.recent.begin(), *game);
    }
    return recap;
}

}  // namespace mines
