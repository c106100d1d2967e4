// Our own text for a finished puzzle. It spells out every cell and clue, so it depends on no grid, rule or generator.
// docs/files.md has the format.
#pragma once

#include "game/minesweeper/puzzle/generator.hpp"

namespace mines::puzzles {

/// One line, which readOwnPuzzle() reads. It has no room for runs, or for a title, an author or their text.
std::string ownTextOf(const Puzzle& puzzle);

}  // namespace mines::puzzles
