#pragma once

#include <optional>
#include <vector>

#include "game/minesweeper/solver/position.hpp"

namespace mines {

/// Why no arrangement of mines fits a position.
struct Clash {
    /// Groups of numbers that can't all be right, none with a number to spare. Empty if only the total is wrong.
    std::vector<Cell> numbers;
    std::optional<int> nearestTotal;  ///< that would fit, if one was found
};

/// The position must be impossible. The search is limited by steps.
Clash clashIn(const Position& position);

}  // namespace mines
