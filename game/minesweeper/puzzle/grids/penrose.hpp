#pragma once

#include <vector>

#include "game/minesweeper/puzzle/grids/polygon.hpp"

namespace mines::puzzles {

/// Of a Penrose tiling with five-fold symmetry about the origin, those whose middles lie within `radius` of it.
std::vector<Polygon> penroseRhombs(int radius);

}  // namespace mines::puzzles
