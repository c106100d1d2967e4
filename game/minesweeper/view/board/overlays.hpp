#pragma once

#include "engine/core/callback.hpp"
#include "engine/graphics/canvas.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/view/board/tiles.hpp"
#include "game/minesweeper/view/board/viewport.hpp"

// What is drawn over the cells.
namespace mines {

using TileSource = engine::Callback<Tile(Cell)>;

/// Around `cells`, the area that they cover.
void drawFrame(engine::Canvas& canvas, const common::Style& style, engine::Rect cells, int cellSide);
/// How far that reaches, in design units.
inline constexpr int kFrameWidth = 5;

/// A ring around a tile, legible on any.
void drawRing(engine::Canvas& canvas, const common::Palette& palette, engine::Rect tile, engine::Color color);

/// On a number that a reason rests on.
void drawLight(engine::Canvas& canvas, const common::Palette& palette, engine::Rect tile);

/// A mine that the solver points out. It mustn't look like the player's flag, or like a mine that went off.
void drawProvenMine(engine::Canvas& canvas, const common::Palette& palette, engine::Rect tile);

/// A percentage on each covered cell that touches an open one. The tiles may be newer than the odds.
void drawOdds(engine::Canvas& canvas, const common::Palette& palette, const Viewport& viewport, const Odds& odds,
              const TileSource& tileOf);
/// The chance that all the others share; nothing if there are none.
std::optional<double> interiorChanceOf(const Odds& odds);

/// A tile off the board, where a blank one needs its 0 to be seen.
void drawLoneTile(engine::Canvas& canvas, const Theme& theme, Tile tile, engine::Rect square);

}  // namespace mines
