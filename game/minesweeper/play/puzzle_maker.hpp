#pragma once

#include "game/common/worker.hpp"
#include "game/minesweeper/play/puzzle_attempt.hpp"

namespace mines {

/// Generates puzzles on a worker thread, one ahead of the player.
class PuzzleMaker {
public:
    enum class State { Idle, Working, Ready, Failed };

    PuzzleMaker(Seed seeds, engine::Callback<void()> wake);

    /// Begins on a puzzle of that kind, whatever its seed, unless it has one, or the player waits for another.
    void prepare(puzzles::Recipe kind);
    /// The same, and takeWanted() gives it once it is ready.
    void askForAny(const puzzles::Recipe& kind);
    /// For the very puzzle of that recipe.
    void askFor(const puzzles::Recipe& recipe);
    /// The player no longer waits. The work goes on, in case they ask again.
    void callOff() { isWanted_ = false; }
    bool isWanted() const { return isWanted_; }

    void update();
    void finishThinking();

    State state() const { return state_; }
    /// While it is Ready.
    const OpenedPuzzle& ready() const { return ready_; }
    /// Once, when the work that was asked for ends. It has no puzzle if that failed.
    std::optional<OpenedPuzzle> takeWanted();

private:
    void begin(const puzzles::Recipe& recipe, int tries);

    engine::Random seeds_;
    std::optional<puzzles::Recipe> kind_;  ///< with seed 0, unless a certain puzzle is in the making
    State state_ = State::Idle;
    OpenedPuzzle ready_;
    bool isWanted_ = false;
    common::Worker worker_;
    common::Task<OpenedPuzzle> making_;
};

}  // namespace mines
