#pragma once

#include "game/minesweeper/puzzle/making/draft.hpp"

namespace mines::puzzles {

/// One try at a puzzle from which no open cell, number or line can be taken. Steps of `aim.mostDepth` clues solve it,
/// but fewer may do.
std::optional<Puzzle> sparsePuzzleOn(const Tiling& tiling, const RuleSet& rules, const Aim& aim, engine::Random& random,
                                     Effort& effort);

}  // namespace mines::puzzles
