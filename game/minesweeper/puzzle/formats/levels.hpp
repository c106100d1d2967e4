#pragma once

#include <string_view>
#include <vector>

#include "game/minesweeper/puzzle/puzzle.hpp"

namespace mines::puzzles {

/// All the levels in a text: Hexcells', Tametsi's or our own. Empty if it is like none of those. Throws
/// std::invalid_argument, with the cause, if one is faulty.
std::vector<Puzzle> readPuzzles(std::string_view text);

}  // namespace mines::puzzles
