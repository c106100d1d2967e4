#pragma once

#include "game/minesweeper/view/board/effects.hpp"
#include "game/minesweeper/view/board/theme.hpp"
#include "game/minesweeper/view/board/viewport.hpp"
#include "game/minesweeper/view/input/mouse_gestures.hpp"

namespace mines {

/// The sprite-sheet renderer: one sprite for each visible cell.
class BoardRenderer {
public:
    explicit BoardRenderer(Theme theme) : theme_(std::move(theme)) {}

    const Theme& theme() const { return theme_; }
    void draw(engine::Canvas& canvas, const Viewport& viewport, const Board& board, const Pointing& pointing,
              const Effects& effects) const;

    /// A ring around a cell, legible on any tile.
    void drawRing(engine::Canvas& canvas, const Viewport& viewport, Cell cell, engine::Color color) const;

private:
    Theme theme_;
};

Tile tileFor(const Board& board, Cell cell, const Pointing& pointing, const Effects& effects);

}  // namespace mines
