#pragma once

#include "game/digger/rules/stage.hpp"

namespace digger {

inline constexpr int kStartingLives = 3;
inline constexpr int kDiamondPoints = 15;
inline constexpr int kStagePoints = 20;
inline constexpr int kGiftPoints = 50;

/// Where a game stands as a stage begins.
struct Checkpoint {
    Difficulty difficulty = Difficulty::Normal;
    int stage = 0;  ///< from 0
    int lives = kStartingLives;
    int score = 0;

    friend bool operator==(Checkpoint, Checkpoint) = default;
};

enum class Phase {
    Briefing,  ///< before a stage
    Ready,
    Playing,
    Caught,   ///< a moment to see what happened
    Failed,   ///< out of time or of stones, with lives left
    Cleared,  ///< with more stages to come
    GameOver,
    Won
};

/// Lives and score, over a series of stages. The same seed and the same calls give the same game.
class Game {
public:
    static constexpr int kReadySteps = 60;
    static constexpr int kCaughtSteps = 60;

    /// `levels` must outlive it.
    Game(std::span<const Level> levels, Checkpoint start, std::uint64_t seed);

    Steering& steering() { return steering_; }
    /// Does nothing unless it is running.
    std::optional<Bite> step();
    /// Leaves a phase that waits for the player, unless the game is over.
    void proceed();
    /// Begins the stage again, at no cost but what was done in it. Not once it is cleared, or the game over.
    void restart();

    bool isRunning() const { return phase_ == Phase::Ready || phase_ == Phase::Playing || phase_ == Phase::Caught; }
    bool isOver() const { return phase_ == Phase::GameOver || phase_ == Phase::Won; }
    Phase phase() const { return phase_; }
    int stepsInPhase() const { return stepsInPhase_; }
    const Stage& stage() const { return stage_; }
    const Level& level() const { return level_; }
    int stageIndex() const { return start_.stage; }
    Difficulty difficulty() const { return start_.difficulty; }
    int lives() const { return lives_; }
    int score() const { return score_; }
    /// Where to go on after leaving now; nothing once the game is over.
    std::optional<Checkpoint> checkpoint() const;

private:
    void enter(Phase phase);
    void reward(const Bite& bite);
    void judge();

    std::span<const Level> levels_;
    Checkpoint start_;
    engine::Random seeds_;
    Level level_;  ///< a copy, in which a life that was taken becomes points, or restarting would breed lives
    Stage stage_;
    Steering steering_;
    int lives_;
    int score_;
    Phase phase_ = Phase::Briefing;
    int stepsInPhase_ = 0;
};

}  // namespace digger
