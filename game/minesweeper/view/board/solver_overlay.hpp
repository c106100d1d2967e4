#pragma once

#include "game/minesweeper/solver/analysis.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "game/minesweeper/view/board/board_renderer.hpp"

// The solver's findings, drawn over the board.
namespace mines {

/// A percentage on each covered cell. `coverOf` tells how a cell is covered now, which may be newer than the odds.
void drawOdds(engine::Canvas& canvas, const common::Palette& palette, const Viewport& viewport, const Odds& odds,
              const std::function<Cover(Cell)>& coverOf);

/// Lights the numbers that it rests on, and rings its cell, which now has `cover`.
void drawHint(engine::Canvas& canvas, const BoardRenderer& renderer, const Viewport& viewport, const Hint& hint,
              Cover cover);

}  // namespace mines
