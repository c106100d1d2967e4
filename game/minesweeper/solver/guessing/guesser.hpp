#pragma once

#include "game/minesweeper/solver/guessing/guess_model.hpp"
#include "game/minesweeper/solver/guessing/look_ahead.hpp"

namespace mines {

/// Chooses what to open when nothing is certain, and no exact search can say. Its searches are limited by steps, so
/// that the choice is the same on every machine.
class Guesser {
public:
    static constexpr ShortlistLimits kShortlist{6, 0.93};

    /// `model` must outlive it.
    explicit Guesser(const GuessModel& model = kGuessModel);

    /// `odds` is an exact count of `knowledge`, in which no unknown cell is certain.
    Square estimate(const Knowledge& knowledge, const Counter& odds, ShortlistLimits limits = kShortlist);

private:
    const GuessModel* model_;
    LookAhead lookAhead_;
};

/// Leaves the few guesses that are close to the best, best first.
void keepRivals(std::vector<RatedGuess>& shortlist, const GuessModel& model);

}  // namespace mines
