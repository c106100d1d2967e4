#pragma once

#include <optional>

#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// How the game that has just ended went.
struct Result {
    GameRecord record;
    std::optional<Standing> standing;  ///< once the history has been read
    std::optional<Recap> recap;        ///< likewise
    bool kept = false;                 ///< in the history and as a replay, which only a game's first ending is
};

/// Writes games into the history, and holds the result of the one on the board.
class Scorekeeper {
public:
    explicit Scorekeeper(Profile& profile) : profile_(profile) {}

    const std::optional<Result>& result() const { return result_; }

    /// Takes in what the history has to say of the result.
    void update();
    /// The board has been replaced, or wound back.
    void show(const Attempt& attempt);
    /// So that another game on the same board is practice.
    void noteSeen(const Attempt& attempt) { profile_.record(recordOf(attempt)); }
    bool hasSeen(const Setup& setup) { return profile_.hasSeen(setup); }
    /// The game has been given up, or has had help. That ends the streak, if its result would have counted.
    void endStreak(const Attempt& attempt);
    /// It has been brought back.
    void resumeStreak(const Attempt& attempt);
    /// The game has just ended.
    const Result& finish(Attempt& attempt);

private:
    Profile& profile_;
    std::optional<GameId> streakEndedBy_;
    std::optional<Result> result_;
    common::Task<std::optional<Standing>> standing_;
    common::Task<Recap> recap_;
};

}  // namespace mines
