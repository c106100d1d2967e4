#pragma once

#include <vector>

#include "game/minesweeper/solver/proof/clues.hpp"

namespace mines {

/// What is left of a clue.
struct ClueRest {
    int found = 0;  ///< the weight of its mines that are settled
    int room = 0;   ///< and that of its cells that aren't
    bool isSpent = true;
};

ClueRest restOf(const Clue& clue, const std::vector<Known>& settled);

}  // namespace mines
