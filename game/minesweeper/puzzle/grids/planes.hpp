// The tilings of the whole plane, from which boards are cut.
#pragma once

#include <vector>

#include "game/minesweeper/puzzle/grids/polygon.hpp"
#include "game/minesweeper/puzzle/recipe.hpp"

namespace mines::puzzles {

/// The shape that a board comes near to.
enum class Outline { Round, FlatHexagon, PointedHexagon };

/// The part of a tiling round the origin. Tiles meet corner to corner, exactly.
struct Plane {
    std::vector<Polygon> tiles;
    Outline outline = Outline::Round;
    std::vector<engine::Point> centres;  ///< about which it has some symmetry
    std::vector<engine::Point> rows;     ///< the directions in which its straight rows are read
    int labelPercent = 0;                ///< a row's label stands so much of its direction before its first cell
    engine::Size block;                  ///< after which it repeats across and down, if it can be wrapped
};

/// Half the side and half the height of a cell of the hexagons.
inline constexpr engine::Point kHexagonUnit{310, 537};
/// That cell, round the origin.
Polygon flatHexagon();

/// With the tiles whose middles lie within `radius` of the origin.
Plane planeOf(GridKind grid, int radius);

}  // namespace mines::puzzles
