#pragma once

#include <deque>
#include <map>

#include "game/minesweeper/profile/game_record.hpp"

namespace mines {

/// Whose games the statistics are of.
enum class Scope {
    Here,
    Imported,  ///< those that the player says are theirs
    Together,
};

/// The wins that hold a record other than a best time.
struct Records {
    std::optional<GameRecord> speed;
    std::optional<GameRecord> efficiency;
    std::optional<GameRecord> noFlags;  ///< the best time without them

    void add(const GameRecord& win);
};

struct Score {
    int games = 0;  ///< that were finished
    int wins = 0;
    int givenUp = 0;

    void add(Outcome outcome);
    std::optional<double> winRate() const {
        return games + givenUp > 0 ? std::optional(static_cast<double>(wins) / (games + givenUp)) : std::nullopt;
    }
    Score operator+(const Score& more) const { return {games + more.games, wins + more.wins, givenUp + more.givenUp}; }
};

/// The figures of one category. Practice counts in `practice` alone.
struct Tally {
    static constexpr std::size_t kBestTimes = 10;
    static constexpr std::size_t kFormGames = 100;
    static constexpr std::array<std::size_t, 3> kAverages{5, 12, 100};

    struct Win {
        int game = 0;  ///< how many ranked games had been played, this one included
        float seconds = 0;
    };

    Score ranked;
    Score practice;
    int streak = 0;  ///< wins in a row, up to now
    int longestStreak = 0;
    std::vector<GameRecord> best;  ///< fastest first; of equal times, the earlier
    std::vector<Win> wins;
    std::vector<Win> practiceWins;  ///< `game` counts the practice games
    bool hasCleared = false;        ///< best times, which can be brought back

    Records records;
    engine::Millis played{};     ///< in practice too
    std::deque<Outcome> latest;  ///< of the last kFormGames ranked games

    /// The mean time of the last `count` wins, once there are so many.
    std::optional<double> averageSeconds(std::size_t count) const;
    Score form() const;
    Score withPractice() const { return ranked + practice; }
};

using Tallies = std::map<Category, Tally>;

/// With practice.
Score totalOf(const Tallies& tallies);

/// How a game stood when it was added.
struct Standing {
    bool practice = false;
    std::optional<int> rank;  ///< among the best times, from 1
};

/// What a result is shown against.
struct Recap {
    static constexpr std::size_t kGames = 20;

    std::optional<engine::Millis> best;  ///< of all other games
    int streak = 0;
    Score score;
    std::vector<GameRecord> recent;  ///< oldest first
    DailyResults dailies;            ///< only for a daily board
};

/// Adds up games and notes, in order.
class Statistics {
public:
    static constexpr std::size_t kRecentGames = 1000;

    Statistics();
    ~Statistics();
    Statistics(const Statistics&);
    Statistics(Statistics&&) noexcept;
    Statistics& operator=(const Statistics&);
    Statistics& operator=(Statistics&&) noexcept;
    Standing add(const GameRecord& record);
    void add(const Note& note);
    Recap recapFor(const GameRecord& record) const;
    const Tallies& tallies() const { return tallies_; }
    const DailyResults& dailies() const { return dailies_; }

private:
    Tallies tallies_;
    DailyResults dailies_;
    std::deque<GameRecord> recent_;  ///< the latest results, oldest first
};

}  // namespace mines
