#include "game/minesweeper/view/board/minimap.hpp"

namespace mines {
namespace {

using engine::Point;
using engine::Rect;
using engine::Size;

constexpr int kMostBlocks = 52;

/// The board's shape, as large as `room` allows.
Rect mapArea(Rect room, const Viewport& viewport) {
    const auto [columns, rows] = viewport.shown();
    const int thinnest = std::max(1, std::min(room.w, room.h) / 8);
    return room.centred({std::clamp(room.h * columns / rows, thinnest, std::max(thinnest, room.w)),
                         std::clamp(room.w * rows / columns, thinnest, std::max(thinnest, room.h))});
}

/// `part` of a picture of `size`, when that picture is stretched over `onto`.
Rect stretched(Rect part, Size size, Rect onto) {
    const Point from{part.x * onto.w / size.w, part.y * onto.h / size.h};
    return {onto.x + from.x, onto.y + from.y, part.right() * onto.w / size.w - from.x,
            part.bottom() * onto.h / size.h - from.y};
}

}  // namespace

Minimap::Minimap(const Viewport& viewport, const engine::Callback<bool(Cell)>& isOpen) {
    const Size shown = viewport.shown();
    side_ = (std::max(shown.w, shown.h) + kMostBlocks - 1) / kMostBlocks;
    openCells_ = engine::Grid<int>({(shown.w + side_ - 1) / side_, (shown.h + side_ - 1) / side_});
    forEachPoint(viewport.boardSize(), [&](Cell cell) {
        if (isOpen(cell)) noteOpened(cell, viewport);
    });
}

void Minimap::noteOpened(Cell cell, const Viewport& viewport) {
    const Point place = viewport.toShown(cell);
    ++openCells_[{place.x / side_, place.y / side_}];
}

Minimap::Block Minimap::blockAt(Point block, Size shown) const {
    if (openCells_[block] == 0) return Block::Covered;
    const Rect cells = Rect{block.x * side_, block.y * side_, side_, side_}.intersection(Rect::of({}, shown));
    return 2 * openCells_[block] > cells.size().area() ? Block::Open : Block::Begun;
}

void Minimap::draw(engine::Canvas& canvas, const common::Style& style, Rect room, const Viewport& viewport) const {
    const auto& [palette, u] = style;
    const Rect map = mapArea(room, viewport);
    canvas.fill(map, palette.panel);
    const Size size = openCells_.size();
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0, end = 0; x < size.w; x = end) {
            const Block block = blockAt({x, y}, viewport.shown());
            while (end < size.w && blockAt({end, y}, viewport.shown()) == block) ++end;
            if (block == Block::Open) continue;
            canvas.fill(stretched({x, y, end - x, 1}, size, map),
                        palette.accent.faded(block == Block::Covered ? 0.5F : 0.25F));
        }
    }
    const Rect board = viewport.boardArea();
    const Rect visible = board.intersection(viewport.window());
    const Rect frame = stretched(Rect::of(visible.origin() - board.origin(), visible.size()), board.size(), map);
    canvas.outline(frame.inset(-u(1)), u(2), u(1.5), palette.text);
}

Cell Minimap::cellAt(Point point, Rect room, const Viewport& viewport) {
    const Rect map = mapArea(room, viewport);
    const auto [columns, rows] = viewport.shown();
    return viewport.toCell({std::clamp((point.x - map.x) * columns / map.w, 0, columns - 1),
                            std::clamp((point.y - map.y) * rows / map.h, 0, rows - 1)});
}

}  // namespace mines
