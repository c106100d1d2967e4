#pragma once

#include "game/minesweeper/solver/deduction/hint.hpp"
#include "game/minesweeper/view/board/overlays.hpp"

namespace mines {

/// Rings a hint's cell, and marks the numbers and cells of its proof, as they stand at that step.
void drawHint(engine::Canvas& canvas, const Theme& theme, const Viewport& viewport, const Hint& hint, int step,
              const TileSource& tileOf);

/// All the cells that the words of a hint are about, and that it takes to check them.
std::vector<Cell> cellsIn(const Hint& hint, engine::Size board);

}  // namespace mines
