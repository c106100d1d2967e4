#pragma once

#include <unordered_map>

#include "engine/core/callback.hpp"
#include "game/minesweeper/solver/guessing/exact_guess.hpp"
#include "game/minesweeper/solver/guessing/guesser.hpp"

namespace mines {

/// A game that can't be lost. Where a guess hits a mine, the hidden mines are dealt again so that it doesn't, and the
/// game's *worth* is the product of its guesses' safeties. Its mean is the chance of winning, with far less noise than
/// wins have.
struct Trial {
    Knowledge knowledge;
    std::vector<std::uint8_t> mines;  ///< by square
};

struct Policy {
    ShortlistLimits shortlist{};  ///< with room for one guess, the model has no say
    EndgameLimits endgame{};
};

/// Plays the branches of one game, with as much of their luck in common as can be.
class SelfPlay {
public:
    /// Called where the look-ahead has to choose, with the chance of having got there.
    using Watcher = engine::Callback<void(const Trial&, double reached)>;

    /// `model` must outlive it.
    explicit SelfPlay(const GuessModel& model = kGuessModel) : guesser_(model) {}

    /// After the first click.
    Trial begin(const Setup& setup);
    double worthOf(Trial trial, Policy policy, const Watcher& watch = {});
    double worthOfGuess(Trial trial, Square guess, double safety, Policy policy);

private:
    bool playToNextGuess(Trial& trial);
    void survive(Trial& trial, Square guess);

    Counter odds_;
    Guesser guesser_;
    std::vector<Square> order_;                        ///< in which cells that no number touches get mines
    std::unordered_map<std::uint64_t, double> known_;  ///< branches often meet again
};

}  // namespace mines
