#pragma once

#include <deque>
#include <map>

#include "game/minesweeper/profile/game_record.hpp"
#include "game/minesweeper/profile/seen_boards.hpp"
#include "game/minesweeper/training/daily.hpp"

namespace mines {

/// Games are compared only with others of the same board, start rule, grade and guessing, and with the same help.
struct Category {
    BoardSpec board;
    StartRule start = StartRule::Luck;
    ObviousMines obviousMines = ObviousMines::Left;
    std::optional<Grade> grade;
    Guessing guessing = Guessing::Luck;

    static Category of(const Setup& setup) {
        const Rules& rules = setup.rules;
        return {setup.board, rules.start, rules.obviousMines, rules.grade, rules.guessing};
    }
    Rules rulesWith(MarkRules marks) const {
        return {start, marks.flags, marks.questionMarks, obviousMines, grade, guessing};
    }
    Setup someSetup() const { return {board, rulesWith({})}; }

    friend auto operator<=>(const Category&, const Category&) = default;
};

/// Each has its own game in progress: a category, or a day's daily board.
struct GameKind {
    Category category;
    std::optional<Day> day;

    static GameKind of(const Setup& setup) { return {Category::of(setup), dayOfDaily(setup)}; }
    friend auto operator<=>(const GameKind&, const GameKind&) = default;
};

/// The wins that hold a record other than a best time.
struct Records {
    std::optional<GameRecord> speed;
    std::optional<GameRecord> efficiency;
    std::optional<GameRecord> noFlags;  ///< the best time without them

    void add(const GameRecord& win);
    std::vector<GameRecord> holders() const;
};

struct Score {
    int games = 0;
    int wins = 0;

    std::optional<double> winRate() const {
        return games > 0 ? std::optional(static_cast<double>(wins) / games) : std::nullopt;
    }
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
    std::vector<Win> practiceWins;    ///< `game` counts the practice games
    std::vector<GameRecord> cleared;  ///< the best times that the last clearing took away

    Records records;
    Records clearedRecords;
    engine::Millis played{};     ///< in practice too
    std::deque<Outcome> latest;  ///< of the last kFormGames ranked games

    /// The mean time of the last `count` wins, once there are so many.
    std::optional<double> averageSeconds(std::size_t count) const;
    Score form() const;

    struct BrokenStreak {
        GameId by = 0;
        int length = 0;
    };
    std::optional<BrokenStreak> broken;  ///< until the next result
};

using Tallies = std::map<Category, Tally>;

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
    std::vector<GameRecord> recent;  ///< oldest first
};

/// Adds up the history, in order.
class Statistics {
public:
    static constexpr std::size_t kRecentGames = 1000;

    /// A game also counts as practice if another with the same board and seed began before it ended.
    Standing add(const GameRecord& record);
    Recap recapFor(const GameRecord& record) const;
    const Tallies& tallies() const { return tallies_; }
    bool hasSeen(const Setup& setup) { return seenBoards_.contains(setup); }
    const DailyResults& dailies() const { return dailies_; }
    /// The latest results, oldest first.
    const std::deque<GameRecord>& recent() const { return recent_; }

private:
    Tallies tallies_;
    DailyResults dailies_;
    std::deque<GameRecord> recent_;
    SeenBoards seenBoards_;
};

}  // namespace mines
