#pragma once

#include <functional>

#include "engine/canvas.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "game/minesweeper/view/board/tiles.hpp"
#include "game/minesweeper/view/board/viewport.hpp"

// What is drawn over the cells.
namespace mines {

using TileSource = std::function<Tile(Cell)>;

/// A ring around a cell, legible on any tile.
void drawRing(engine::Canvas& canvas, const common::Palette& palette, const Viewport& viewport, Cell cell,
              engine::Color color);

/// A percentage on each covered cell. The tiles may be newer than the odds.
void drawOdds(engine::Canvas& canvas, const common::Palette& palette, const Viewport& viewport, const Odds& odds,
              const TileSource& tileOf);

/// Lights the numbers that it rests on, and rings its cell.
void drawHint(engine::Canvas& canvas, const Theme& theme, const Viewport& viewport, const Hint& hint,
              const TileSource& tileOf);

}  // namespace mines
