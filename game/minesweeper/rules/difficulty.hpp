#pragma once

#include "game/minesweeper/rules/board.hpp"

namespace mines {

/// 3BV is the fewest left clicks that clear a board: one for each opening (a connected group of blanks), and one for
/// each number that touches no blank.
struct ThreeBv {
    int total = 0;
    int solved = 0;  ///< openings whose blanks are all open, and such numbers that are open

    friend constexpr bool operator==(ThreeBv, ThreeBv) = default;
};

/// The board's mines must have been laid.
ThreeBv threeBvOf(const Board& board);

struct Landscape {
    int openings = 0;
    int islands = 0;  ///< connected groups of the numbers that touch no blank
};

Landscape landscapeOf(const Minefield& field);

}  // namespace mines
