#pragma once

#include "game/minesweeper/solver/counting/counter.hpp"

namespace mines {

/// Chooses what to open when nothing is certain. Its searches are limited by steps, so that the choice is the same
/// on every machine.
class Guesser {
public:
    /// `odds` is an exact count of `knowledge`, in which no unknown cell is certain.
    Square choose(Knowledge& knowledge, const Counter& odds);

private:
    struct Candidate {
        Square square = 0;
        double safety = 0;
        double relief = 1;  ///< how much surviving here also spares us a coin flip later
    };

    static std::vector<Candidate> candidates(const Knowledge& knowledge, const Counter& odds, double margin);
    void addRelief(std::vector<Candidate>& candidates, const Knowledge& knowledge, const Counter& odds);
    std::optional<Square> lookAhead(const Knowledge& knowledge, const Counter& odds, double margin);
    std::optional<double> score(const Candidate& candidate, const Knowledge& knowledge, const Counter& odds,
                                double toBeat);
    double prospects() const;

    Knowledge trial_;
    Counter trialOdds_;
    std::int64_t effortLimit_ = 0;
};

}  // namespace mines
