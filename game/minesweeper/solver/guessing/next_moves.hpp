#pragma once

#include "game/minesweeper/solver/counting/counter.hpp"

namespace mines {

/// How safe the next moves in a position are. A cell is *live* unless it is plain that it can show only one number.
struct NextMoves {
    int safeCells = 0;  ///< live ones
    double safest = 0;  ///< the safety of the best live guess, or 1
    double secondSafest = 0;
    double arrangements = 0;  ///< only if nothing is live

    /// From 0 to 1: best with safe cells, and otherwise as good as its two safest guesses.
    double prospects() const;
};

/// It stops counting safe cells at `enough`.
NextMoves nextMovesIn(const Knowledge& knowledge, const Counter& odds, int enough);

}  // namespace mines
