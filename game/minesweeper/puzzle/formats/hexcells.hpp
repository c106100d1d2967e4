#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/minesweeper/puzzle/puzzle.hpp"

namespace mines::puzzles {

/// Each level among these lines, which are trimmed and harmless. Throws std::invalid_argument.
std::vector<Puzzle> readHexcells(std::span<const std::string> lines);

}  // namespace mines::puzzles
