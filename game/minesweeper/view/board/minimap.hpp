#pragma once

#include "engine/core/callback.hpp"
#include "engine/core/grid.hpp"
#include "engine/graphics/canvas.hpp"
#include "game/minesweeper/view/board/viewport.hpp"

namespace mines {

/// The whole board in small, with a frame around the part that shows.
class Minimap {
public:
    Minimap() = default;
    Minimap(const Viewport& viewport, const engine::Callback<bool(Cell)>& isOpen);

    void noteOpened(Cell cell, const Viewport& viewport);
    void draw(engine::Canvas& canvas, const common::Style& style, engine::Rect room, const Viewport& viewport) const;

    /// The cell that `point` stands for, or the nearest.
    static Cell cellAt(engine::Point point, engine::Rect room, const Viewport& viewport);

private:
    /// A square of cells. It counts as open once most of it is, since mines stay covered for good.
    enum class Block : std::uint8_t { Covered, Begun, Open };

    Block blockAt(engine::Point block, engine::Size shown) const;

    int side_ = 1;  ///< of a block, in cells
    engine::Grid<int> openCells_;
};

}  // namespace mines
