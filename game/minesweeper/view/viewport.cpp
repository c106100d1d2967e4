#include "game/minesweeper/view/viewport.hpp"

namespace mines {

using engine::Point;
using engine::Rect;

Viewport::Viewport(engine::Size board, Rect area) : board_(board), turned_(area.h > area.w && board.w > board.h) {
    side_ = std::clamp(std::min(area.w / shown().w, area.h / shown().h), 1, kLargestCell);
    origin_ = area.centred(boardArea().size()).origin();
}

Rect Viewport::boardArea() const {
    return Rect::of(origin_, {shown().w * side_, shown().h * side_});
}

Rect Viewport::areaOf(Cell cell) const {
    const Point place = toShown(cell);
    return {origin_.x + place.x * side_, origin_.y + place.y * side_, side_, side_};
}

std::optional<Cell> Viewport::cellAt(Point point) const {
    if (!boardArea().contains(point)) return std::nullopt;
    return toCell({(point.x - origin_.x) / side_, (point.y - origin_.y) / side_});
}

}  // namespace mines
