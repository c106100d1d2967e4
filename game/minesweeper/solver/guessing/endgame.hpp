#pragma once

#include "game/minesweeper/solver/counting/knowledge.hpp"

namespace mines {

struct EndgameMove {
    Square square = 0;
    double winChance = 0;  ///< of clearing the region, with the best play
};

/// Lists every way to put `mines` in `region`, and searches for the cell that wins the most of them. The region is
/// unknown cells that touch no other unknown cell and share no clue with one; its cells are best given in the order
/// of the frontier. Nothing if that takes more than `steps`. With `first`, only that cell is tried first.
std::optional<EndgameMove> searchEndgame(const Knowledge& knowledge, std::span<const Square> region, int mines,
                                         std::int64_t steps, std::optional<Square> first = {});

}  // namespace mines
