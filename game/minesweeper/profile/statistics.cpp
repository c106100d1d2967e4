#include "game/minesweeper/profile/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "game/minesweeper/profile/counting.hpp"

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

void addToDailies(DailyResults& dailies, const GameRecord& record) {
    using enum DailyResult::Ending;
    const auto day = dayOfDaily(record.setup);
    if (!day) return;
    DailyResult& result = dailies.try_emplace({*day, record.setup.board}, DailyResult{record.id}).first->second;
    if (result.game != record.id && result.ending == Unfinished) result.ending = GivenUp;
    if (result.game != record.id || record.outcome == Outcome::Unfinished) return;
    result.time = record.time;
    result.ending = record.practice ? Helped : Won;
    if (record.outcome == Outcome::Lost) result.ending = Lost;
}

}  // namespace

void Records::add(const GameRecord& win) {
    if (!speed || win.speed() > speed->speed()) speed = win;
    if (!efficiency || win.efficiency() > efficiency->efficiency()) efficiency = win;
    if (win.usedNoFlags() && (!noFlags || win.time < noFlags->time)) noFlags = win;
}

void Score::add(Outcome outcome) {
    ++(outcome == Outcome::Unfinished ? givenUp : games);
    if (outcome == Outcome::Won) ++wins;
}

std::optional<double> Tally::averageSeconds(std::size_t count) const {
    if (wins.size() < count) return std::nullopt;
    double sum = 0;
    for (const Win& win : std::span(wins).last(count)) sum += win.seconds;
    return std::round(1000 * sum / static_cast<double>(count)) / 1000;
}

Score Tally::form() const {
    Score score;
    for (const Outcome outcome : latest) score.add(outcome);
    return score;
}

Score totalOf(const Tallies& tallies) {
    Score total;
    for (const auto& [category, tally] : tallies) total = total + tally.withPractice();
    return total;
}

Statistics::~Statistics() = default;

Statistics::Statistics(const Statistics&) = default;

Statistics::Statistics() = default;

Statistics::Statistics(Statistics&&) noexcept = default;

Statistics& Statistics::operator=(const Statistics&) = default;

Statistics& Statistics::operator=(Statistics&&) noexcept = default;

Standing Statistics::add(const GameRecord& record) {
    const Counts counts = whatCounts(record);
    const bool won = record.outcome == Outcome::Won;
    Standing standing{record.practice};
    if (record.outcome == Outcome::Unfinished && !counts.winRate) return standing;
    Tally& tally = tallies_[Category::of(record.setup)];
    tally.played += record.time;
    tally.hasCleared = tally.hasCleared || record.cleared;
    if (record.outcome != Outcome::Unfinished) {
        addToDailies(dailies_, record);
        if (recent_.size() == kRecentGames) recent_.pop_front();
        recent_.push_back(record);
    }

    if (counts.winRate) {
        tally.ranked.add(record.outcome);
        if (tally.latest.size() == Tally::kFormGames) tally.latest.pop_front();
        tally.latest.push_back(record.outcome);
    } else {
        tally.practice.add(record.outcome);
        if (won && !record.neededNoPlay())
            tally.practiceWins.push_back({tally.practice.games, static_cast<float>(record.seconds())});
    }
    if (counts.streak) {
        tally.streak = won ? tally.streak + 1 : 0;
        tally.longestStreak = std::max(tally.longestStreak, tally.streak);
    }
    if (counts.times) tally.wins.push_back({tally.ranked.games, static_cast<float>(record.seconds())});
    if (counts.records) {
        tally.records.add(record);
        standing.rank = addToBest(tally, record);
    }
    return standing;
}

void Statistics::add(const Note& note) {
    switch (note.kind) {
        case NoteKind::Begun: addToDailies(dailies_, note.game); break;
        case NoteKind::GivenUp: add(note.game); break;
        case NoteKind::StreakEnded:
            if (const auto tally = tallies_.find(Category::of(note.game.setup)); tally != tallies_.end())
                tally->second.streak = 0;
            break;
    }
}

Recap Statistics::recapFor(const GameRecord& record) const {
    const Category category = Category::of(record.setup);
    const auto tally = tallies_.find(category);
    if (tally == tallies_.end()) return {};
    Recap recap{.streak = tally->second.streak, .score = tally->second.ranked};
    if (dayOfDaily(record.setup)) recap.dailies = dailies_;
    const auto& best = tally->second.best;
    const auto other = std::ranges::find_if(best, [&](const GameRecord& game) { return game.id != record.id; });
    if (other != best.end()) recap.best = other->time;
    for (auto game = recent_.rbegin(); game != recent_.rend() && recap.recent.size() < Recap::kGames; ++game) {
        if (Category::of(game->setup) == category) recap.recent.insert(recap.recent.begin(), *game);
    }
    return recap;
}

}  // namespace mines
