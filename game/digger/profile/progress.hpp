#pragma once

#include "game/digger/rules/game.hpp"

namespace digger {

/// A game from its first stage to its last life, over however many sittings.
struct Run {
    std::uint64_t id = 0;
    int firstStage = 0;

    friend bool operator==(Run, Run) = default;
};

struct HighScore {
    Run run;
    int stage = 0;  ///< the one that it got to; kStageCount if it cleared the last
    int points = 0;

    friend bool operator==(HighScore, HighScore) = default;
};

struct SavedRun {
    Run run;
    Checkpoint checkpoint;

    friend bool operator==(SavedRun, SavedRun) = default;
};

/// What the player has done at one difficulty.
struct Standing {
    static constexpr std::size_t kMostScores = 10;

    int reached = 0;                ///< the last stage that may be chosen
    std::vector<HighScore> scores;  ///< the best first

    friend bool operator==(const Standing&, const Standing&) = default;
};

/// Where a game in the game's own stages has got to.
struct Milestone {
    Difficulty difficulty = Difficulty::Normal;
    HighScore score;
    std::optional<Checkpoint> checkpoint;

    static Milestone of(Run run, const Game& game);
    friend bool operator==(Milestone, Milestone) = default;
};

struct Progress {
    std::array<Standing, kDifficultyNames.size()> standings;
    std::optional<SavedRun> saved;

    const Standing& at(Difficulty difficulty) const { return standings[static_cast<int>(difficulty)]; }
    /// Only ever adds, so that running copies of the game can note theirs in any order.
    void note(const Milestone& milestone);

    friend bool operator==(const Progress&, const Progress&) = default;
};

std::string encodeProgress(const Progress& progress);
/// Throws common::DamagedFile and common::NewerFile.
Progress decodeProgress(std::string_view file);

}  // namespace digger
