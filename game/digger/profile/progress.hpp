#pragma once

#include <map>
#include "game/digger/rules/game.hpp"

namespace digger {

/// A game from its first stage to its last life, over however many sittings.
struct Run {
    std::uint64_t id = 0;
    int firstStage = 0;
    std::uint64_t seed = 0;  ///< of an endless one

    friend bool operator==(Run a, Run b) { return a.id == b.id && a.firstStage == b.firstStage; }
};

struct HighScore {
    Run run;
    int stage = 0;  ///< the one that it got to; the number of stages if it cleared the last
    int points = 0;

    friend bool operator==(HighScore, HighScore) = default;
};

struct SavedRun {
    Run run;
    Checkpoint checkpoint;

    friend bool operator==(SavedRun, SavedRun) = default;
};

struct StageRecord {
    int stars = 0;
    int steps = 0;  ///< of the best time

    friend bool operator==(StageRecord, StageRecord) = default;
};

/// What the player has done at one difficulty.
struct Standing {
    int stars() const {
        int all = 0;
        for (const auto& [stage, record] : stages) all += record.stars;
        return all;
    }

    static constexpr std::size_t kMostScores = 10;

    int reached = 0;                   ///< the last stage that may be chosen
    std::vector<HighScore> scores;     ///< the best first
    std::vector<HighScore> oldScores;  ///< from before there were bonuses
    std::map<int, StageRecord> stages;

    friend bool operator==(const Standing&, const Standing&) = default;
};

/// Where a game has got to.
struct Milestone {
    Difficulty difficulty = Difficulty::Normal;
    HighScore score;
    std::optional<Checkpoint> checkpoint;
    std::optional<Clearance> clearance;

    static Milestone of(Run run, const Game& game);
    friend bool operator==(Milestone, Milestone) = default;
};

/// In one course.
struct Progress {
    std::array<Standing, kDifficultyNames.size()> standings;
    std::optional<SavedRun> saved;

    const Standing& at(Difficulty difficulty) const { return standings[static_cast<int>(difficulty)]; }
    /// Only ever adds, so that running copies of the game can note theirs in any order.
    void note(const Milestone& milestone);

    friend bool operator==(const Progress&, const Progress&) = default;
};

inline constexpr std::string_view kOwnCourse = "own";

struct AllProgress {
    std::map<std::string, Progress, std::less<>> courses;  ///< by key
    std::string latest{kOwnCourse};

    const Progress& in(std::string_view course) const;
    void note(const std::string& course, const Milestone& milestone);

    friend bool operator==(const AllProgress&, const AllProgress&) = default;
};

std::string encodeProgress(const AllProgress& all);
/// Throws common::DamagedFile and common::NewerFile.
AllProgress decodeProgress(std::string_view file);

}  // namespace digger
