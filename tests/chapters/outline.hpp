// The shapes of the chapters' boards.
#pragma once

#include <string_view>

#include "game/minesweeper/puzzle/tiling.hpp"

namespace mines::puzzles {

struct Outline {
    enum class Form { Whole, Picture, Oval, Diamond, Hexagon, Bowtie, Peak };

    Form form = Form::Whole;
    int width = 0;  ///< in tenths of a cell; of Whole, the size as in a recipe
    int height = 0;
    int holePercent = 0;       ///< of a hole of the same form
    std::string_view picture;  ///< of squares: rows of # and dots, with spaces between them
};

Tiling tilingIn(const Outline& outline, GridKind grid);

}  // namespace mines::puzzles
