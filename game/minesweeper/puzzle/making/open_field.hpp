#pragma once

#include "game/minesweeper/puzzle/making/draft.hpp"

namespace mines::puzzles {

/// One try at a puzzle in which every number shows, from one safe start. Steps of `aim.mostDepth` clues solve it, but
/// it may fall short of the rest of the aim.
std::optional<Puzzle> openFieldOn(const Tiling& tiling, const RuleSet& rules, const Aim& aim, engine::Random& random,
                                  Effort& effort);

}  // namespace mines::puzzles
