#pragma once

#include "game/digger/rules/stage.hpp"

namespace digger {

inline constexpr int kStartingLives = 3;
inline constexpr int kDiamondPoints = 15;
inline constexpr int kStagePoints = 20;
inline constexpr int kGiftPoints = 50;
inline constexpr int kMonsterPoints = 100;
inline constexpr int kPointsForASecond = 5;
inline constexpr int kPointsForAStone = 20;

/// The stages of a game: those listed, which must outlive it, or an endless run.
struct Stages {
    Stages(const std::vector<Level>& levels) : listed(levels) {}
    Stages(std::span<const Level> levels) : listed(levels) {}
    explicit Stages(std::uint64_t seed) : endless(seed) {}

    int count() const;
    Level at(int index) const;

    std::span<const Level> listed;
    std::optional<std::uint64_t> endless;
};

/// How well a stage was cleared.
struct Clearance {
    int stage = 0;
    int steps = 0;
    int timeBonus = 0;
    int stoneBonus = 0;
    bool unharmed = false;
    bool quick = false;

    int stars() const { return 1 + (unharmed ? 1 : 0) + (quick ? 1 : 0); }
    friend bool operator==(Clearance, Clearance) = default;
};

/// Where a game stands as a stage begins.
struct Checkpoint {
    Difficulty difficulty = Difficulty::Normal;
    int stage = 0;  ///< from 0
    int lives = kStartingLives;
    int score = 0;

    friend bool operator==(Checkpoint, Checkpoint) = default;
};

enum class Phase {
    Briefing,  ///< before a stage. Nothing moves until go()
    Ready,     ///< likewise, after a restart or a monster's touch
    Playing,
    Caught,   ///< a moment to see what happened
    Failing,  ///< the same, once the time or the stones have run out
    Failed,   ///< out of time or of stones, with lives left
    Cleared,  ///< with more stages to come
    GameOver,
    Won
};

/// Lives and score, over a series of stages. The same seed and the same calls give the same game.
class Game {
public:
    static constexpr int kCaughtSteps = 60;
    static constexpr int kFailingSteps = 90;

    Game(Stages stages, Checkpoint start, std::uint64_t seed);

    Steering& steering() { return steering_; }
    /// Does nothing unless it is running.
    std::optional<Bite> step();
    /// The player has begun to steer.
    void go();
    /// Leaves a phase that waits for the player, unless the game is over.
    void proceed();
    /// Begins the stage again, and takes back the points that were made in it.
    void restart();
    bool canRestart() const;
    /// Only an endless run charges for it, and only while the digger is under way.
    bool restartCostsALife() const;

    bool waitsToGo() const { return phase_ == Phase::Briefing || phase_ == Phase::Ready; }
    bool isRunning() const { return phase_ == Phase::Playing || isLosingALife(); }
    bool isLosingALife() const { return phase_ == Phase::Caught || phase_ == Phase::Failing; }
    bool isOver() const { return phase_ == Phase::GameOver || phase_ == Phase::Won; }
    Phase phase() const { return phase_; }
    int stepsInPhase() const { return stepsInPhase_; }
    const Stage& stage() const { return stage_; }
    const Level& level() const { return level_; }
    int stageIndex() const { return start_.stage; }
    Difficulty difficulty() const { return start_.difficulty; }
    int lives() const { return lives_; }
    int stageCount() const { return stages_.count(); }
    int parSeconds() const { return parSeconds_; }
    /// For the star for speed, rounded up. Nothing once it is too late.
    std::optional<int> secondsLeftForStar() const;
    /// While the stage is cleared.
    const std::optional<Clearance>& clearance() const { return clearance_; }
    int score() const { return score_; }
    /// Where to go on after leaving now; nothing once the game is over.
    std::optional<Checkpoint> checkpoint() const;

private:
    void enter(Phase phase);
    void reward(const Bite& bite);
    void judge();
    void award();
    void beginStage(Phase phase);

    Stages stages_;
    Checkpoint start_;
    engine::Random seeds_;
    Level level_;  ///< a copy, in which a life that was taken becomes points, or restarting would breed lives
    int parSeconds_;
    Stage stage_;
    bool harmed_ = false;
    std::optional<Clearance> clearance_;
    Steering steering_;
    int lives_;
    int score_;
    Phase phase_ = Phase::Briefing;
    int stepsInPhase_ = 0;
};

}  // namespace digger
