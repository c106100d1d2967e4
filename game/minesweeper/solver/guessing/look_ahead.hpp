#pragma once

#include "game/minesweeper/solver/guessing/guess_traits.hpp"
#include "game/minesweeper/solver/guessing/next_moves.hpp"

namespace mines {

struct RatedGuess {
    Square square = 0;
    double safety = 0;
    double coinFlipBonus = 1;  ///< how much surviving here also spares us a coin flip later
    double score = 0;          ///< the chance of surviving this move and the next, with that bonus
    Traits traits{};
    float merit = 0;  ///< as the model has it
};

struct ShortlistLimits {
    std::size_t length = 1;
    double margin = 1;  ///< of the best score
};

/// Counts the board again for each number that a guess could show. It is limited by steps.
class LookAhead {
public:
    /// The live guesses with the best scores, best first. Of equal ones it has only one. A list that may be longer than
    /// one has their traits. `odds` is an exact count of `knowledge`, in which no unknown cell is certain.
    std::vector<RatedGuess> shortlist(const Knowledge& knowledge, const Counter& odds, ShortlistLimits limits);
    /// Looks a move further into guesses of the latest shortlist, for Trait::Deep. Says whether the steps were enough.
    bool deepen(std::span<RatedGuess> guesses, const Knowledge& knowledge, const Counter& odds);

private:
    struct Trial {
        Knowledge knowledge;
        Counter odds;
    };

    std::int64_t effort() const { return first_.odds.effort() + second_.odds.effort(); }
    bool isOverBudget() const { return effort() > effortLimit_; }
    template <class Visit>
    bool forEachOutcome(Square square, const Knowledge& knowledge, const Counter& odds, Trial& trial, Visit visit);
    void addCoinFlipBonus(std::vector<RatedGuess>& candidates, const Knowledge& knowledge, const Counter& odds);
    bool rate(RatedGuess& guess, const Knowledge& knowledge, const Counter& odds, double toBeat,
              const TraitFinder* finder);
    std::optional<double> bestFollowUp(const NextMoves& next);
    bool deepen(RatedGuess& guess, const Knowledge& knowledge, const Counter& odds);

    Trial first_;   ///< after the guess
    Trial second_;  ///< and after the move that follows
    std::int64_t effortLimit_ = 0;
};

}  // namespace mines
