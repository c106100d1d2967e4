#include "game/minesweeper/view/board/viewport.hpp"

#include <utility>

namespace mines {

using engine::Point;
using engine::Rect;

Viewport::Viewport(engine::Size board, BoardRoom room, common::Scale scale, std::optional<int> fixedSide)
    : board_(board),
      room_(room),
      turned_(scale.upright() && board.w > board.h && room.turning == Turning::WhereItHelps) {
    fittingSide_ = std::min({room.whole.w / shown().w, room.whole.h / shown().h, kLargestCell});
    normalSide_ = fittingSide_ >= scale(16) ? fittingSide_ : std::min(scale(28), kLargestCell);
    smallestSide_ = std::min(normalSide_, scale(8));
    largestSide_ = std::max(normalSide_, std::min(scale(72), kLargestCell));
    side_ = std::clamp(fixedSide.value_or(normalSide_), smallestSide_, kLargestCell);
    exactSide_ = side_;
    largestSide_ = std::max(largestSide_, side_);
    origin_ = window().centred(boardArea().size()).origin();
}

Rect Viewport::boardArea() const {
    return Rect::of(origin_, {shown().w * side_, shown().h * side_});
}

Rect Viewport::areaOf(Cell cell) const {
    const Point place = toShown(cell);
    return {origin_.x + place.x * side_, origin_.y + place.y * side_, side_, side_};
}

std::optional<Cell> Viewport::cellAt(Point point) const {
    if (!boardArea().intersection(window()).contains(point)) return std::nullopt;
    return toCell({(point.x - origin_.x) / side_, (point.y - origin_.y) / side_});
}

Point Viewport::pixelOf(Point place, int partsPerCell) const {
    if (turned_) place = {board_.h * partsPerCell - place.y, place.x};
    return origin_ + Point{place.x * side_ / partsPerCell, place.y * side_ / partsPerCell};
}

Point Viewport::placeAt(Point pixel, int partsPerCell) const {
    const Point place{(pixel.x - origin_.x) * partsPerCell / side_, (pixel.y - origin_.y) * partsPerCell / side_};
    return turned_ ? Point{place.y, board_.h * partsPerCell - place.x} : place;
}

Rect Viewport::visibleCells() const {
    const Rect visible = boardArea().intersection(window());
    if (visible.empty()) return {};
    return Rect::of(*cellAt(visible.origin()), {1, 1})
        .united(Rect::of(*cellAt({visible.right() - 1, visible.bottom() - 1}), {1, 1}));
}

void Viewport::zoom(double factor, Point anchor) {
    exactSide_ = std::clamp<double>(exactSide_ * factor, std::min(smallestSide_, largestSide_), largestSide_);
    const int before = side_;
    side_ = static_cast<int>(std::lround(exactSide_));
    const Point offset = origin_ - anchor;
    origin_ = anchor + Point{offset.x * side_ / before, offset.y * side_ / before};
    pan({});
}

void Viewport::pan(Point by) {
    const auto confine = [](int wanted, int length, int start, int room) {
        return length <= room ? start + (room - length) / 2 : std::clamp(wanted, start + room - length, start);
    };
    const Rect room = window();
    origin_ = {confine(origin_.x + by.x, boardArea().w, room.x, room.w),
               confine(origin_.y + by.y, boardArea().h, room.y, room.h)};
}

void Viewport::revealBoth(Cell cell, Cell other) {
    for (int tries = 0; tries < 12; ++tries) {
        if (tries > 0) zoom(0.85, window().centre());
        reveal(other);
        reveal(cell);
        if (window().intersection(areaOf(other)) == areaOf(other)) return;
    }
}

void Viewport::reveal(Cell cell) {
    const Rect wanted = areaOf(cell).inset(-side_);
    const Rect room = window();
    pan({std::max(0, room.x - wanted.x) - std::max(0, wanted.right() - room.right()),
         std::max(0, room.y - wanted.y) - std::max(0, wanted.bottom() - room.bottom())});
}

}  // namespace mines
