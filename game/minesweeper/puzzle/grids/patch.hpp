#pragma once

#include <vector>

#include "game/minesweeper/puzzle/grids/planes.hpp"

namespace mines::puzzles {

/// A board has at most so many more cells than were asked for.
inline constexpr int kMostExtraTiles = 16;

/// About `wanted` of its tiles, in a compact and symmetrical patch where each shares an edge with at least two others.
std::vector<Polygon> patchOf(const Plane& plane, int wanted);

}  // namespace mines::puzzles
