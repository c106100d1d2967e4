// Grids, as data. All places are whole numbers, so that they are the same on every processor.
#pragma once

#include <optional>
#include <vector>

#include "game/minesweeper/puzzle/grids/polygon.hpp"
#include "game/minesweeper/puzzle/recipe.hpp"

namespace mines::puzzles {

/// Where the number of a line stands, off the board.
struct LineLabel {
    engine::Point at;
    engine::Point towards;  ///< the middle of the line's first cell

    friend bool operator==(const LineLabel&, const LineLabel&) = default;
};

struct Tiling {
    /// Cells in a straight row, from one edge to the other.
    struct Line {
        std::vector<int> cells;
        LineLabel label;
    };

    std::vector<Polygon> cells;                ///< roughly row by row, touching without gaps
    std::vector<std::vector<int>> neighbours;  ///< the cells that share a corner with each
    std::vector<Line> lines;              ///< no two labels overlap. Only of unwrapped squares, hexagons and triangles
    std::optional<engine::Size> period;   ///< of a wrapped grid, which repeats after so many units
    std::optional<engine::Size> squares;  ///< columns and rows, if cell y × columns + x is the square at x, y
};

/// About size × size cells, in a compact patch whose bounds start at the origin. The size is at least 4.
Tiling tilingOf(GridKind grid, int size);

}  // namespace mines::puzzles
