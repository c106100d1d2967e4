#include "game/minesweeper/profile/statistics.hpp"

namespace mines {

Standing Statistics::add(const GameRecord& record) {
    Standing standing{seenBoards_.sharedWithAnother(record.setup, record.id) || record.practice};
    if (record.outcome == Outcome::Seen) return standing;

    if (recent_.size() == kRecentGames) recent_.pop_front();
    recent_.emplace_back(record).practice = standing.practice;

    Tally& tally = tallies_[Category::of(record.setup)];
    const bool won = record.outcome == Outcome::Won;
    Score& score = standing.practice ? tally.practice : tally.ranked;
    ++score.games;
    score.wins += won ? 1 : 0;
    if (standing.practice) return standing;

    tally.streak = won ? tally.streak + 1 : 0;
    tally.longestStreak = std::max(tally.longestStreak, tally.streak);
    if (!won) return standing;

    tally.wins.push_back({score.games, static_cast<float>(record.seconds())});
    const auto place = std::upper_bound(tally.best.begin(), tally.best.end(), record.time,
                                        [](engine::Millis time, const GameRecord& other) { return time < other.time; });
    if (const std::size_t index = place - tally.best.begin(); index < Tally::kBestTimes) {
        standing.rank = static_cast<int>(index) + 1;
        tally.best.insert(place, record);
        if (tally.best.size() > Tally::kBestTimes) tally.best.pop_back();
    }
    return standing;
}

}  // namespace mines
