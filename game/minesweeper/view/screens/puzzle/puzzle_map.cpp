#include "game/minesweeper/view/screens/puzzle/puzzle_map.hpp"

#include <cmath>

namespace mines {

using engine::Point;
using engine::Rect;
using puzzles::kCellUnits;

namespace {

constexpr int kLabelSide = kCellUnits * 8 / 10;

/// The width of the largest disc around the origin, and a little more, since letters leave its rim empty.
int faceSideIn(const puzzles::Polygon& outline) {
    double nearest = kCellUnits;
    for (std::size_t edge = 0; edge < outline.size(); ++edge)
        nearest = std::min(nearest, engine::distanceToSegment({}, outline[edge], outline[(edge + 1) % outline.size()]));
    return std::clamp(static_cast<int>(nearest * 2.1) / 50 * 50, kCellUnits / 2, kCellUnits);
}

int wrapped(int value, int period) {
    return (value % period + period) % period;
}

}  // namespace

PuzzleMap::PuzzleMap(const puzzles::Puzzle& puzzle) : puzzle_(puzzle) {
    Rect bounds;
    for (const puzzles::PuzzleCell& cell : puzzle.cells) {
        middles_.push_back(puzzles::middleOf(cell.shape));
        puzzles::Polygon& outline = outlines_.emplace_back();
        for (const Point corner : cell.shape) {
            outline.push_back(corner - middles_.back());
            bounds = bounds.united(Rect::of(corner, {1, 1}));
        }
        faces_.push_back(faceSideIn(outline));
    }
    bounds.w -= 1;
    bounds.h -= 1;
    for (const puzzles::PuzzleClue& clue : puzzle.clues) {
        if (clue.kind == puzzles::ClueKind::Line)
            bounds = bounds.united(Rect::of(clue.label.at, {}).inset(-kLabelSide / 2));
    }
    if (puzzle.period) bounds = Rect::of({}, *puzzle.period).inset(-kCellUnits);

    const auto within = [](int length, int part) { return std::max(1, (length + part - 1) / part); };
    squares_ = {within(bounds.w, kCellUnits), within(bounds.h, kCellUnits)};
    unitsInASquare_ = std::max(within(bounds.w, squares_.w), within(bounds.h, squares_.h));
    origin_ = Rect{0, 0, squares_.w * unitsInASquare_, squares_.h * unitsInASquare_}.centred(bounds.size()).origin() -
              bounds.origin();
    place();
}

void PuzzleMap::place() {
    placed_.clear();
    const Rect shown = Rect{0, 0, squares_.w * unitsInASquare_, squares_.h * unitsInASquare_}.inset(-kCellUnits);
    for (int cell = 0; cell < std::ssize(middles_); ++cell) {
        const PuzzleTarget target{PuzzleTarget::Kind::OnCell, cell};
        if (!puzzle_.period) {
            placed_.push_back({target, origin_ + middles_[cell]});
            continue;
        }
        const auto [width, height] = *puzzle_.period;
        const Point moved = middles_[cell] + scrolled_;
        forEachPoint(Rect{-1, -1, 3, 3}, [&, width = width, height = height](Point turn) {
            const Point middle =
                origin_ + Point{wrapped(moved.x, width) + turn.x * width, wrapped(moved.y, height) + turn.y * height};
            if (shown.contains(middle)) placed_.push_back({target, middle, turn != Point{}});
        });
    }
    for (int clue = 0; clue < std::ssize(puzzle_.clues); ++clue) {
        if (puzzle_.clues[clue].kind == puzzles::ClueKind::Line)
            placed_.push_back({{PuzzleTarget::Kind::OnClue, clue}, origin_ + puzzle_.clues[clue].label.at});
    }
}

const PuzzleMap::Placed& PuzzleMap::placeOf(PuzzleTarget target) const {
    return *std::ranges::find_if(placed_, [&](const Placed& each) { return each.target == target && !each.isCopy; });
}

Rect PuzzleMap::faceOf(const Placed& placed, const Viewport& viewport) const {
    const int units = placed.target.kind == PuzzleTarget::Kind::OnCell ? faces_[placed.target.index] : kLabelSide;
    const int side = units * viewport.cellSide() / unitsInASquare_;
    return Rect::of(pixelOf(placed, viewport), {}).centred({side, side});
}

Point PuzzleMap::onScreen(Point way, const Viewport& viewport) const {
    const auto parts = [&](int units) {
        return static_cast<int>(
            std::lround(1.0 * units * viewport.cellSide() * engine::PolygonShape::kParts / unitsInASquare_));
    };
    return viewport.isTurned() ? Point{parts(-way.y), parts(way.x)} : Point{parts(way.x), parts(way.y)};
}

engine::PolygonShape PuzzleMap::shapeOf(int cell, const Viewport& viewport) const {
    engine::PolygonShape shape{.inset = std::max(2, viewport.cellSide() * engine::PolygonShape::kParts / 36)};
    for (const Point corner : outlines_[cell]) shape.corners.push_back(onScreen(corner, viewport));
    return shape;
}

std::optional<PuzzleTarget> PuzzleMap::targetAt(Point pixel, const Viewport& viewport) const {
    if (!viewport.cellAt(pixel)) return std::nullopt;
    const Point place = viewport.placeAt(pixel, unitsInASquare_);
    for (const auto& [target, middle, isCopy] : placed_) {
        const bool isHit = target.kind == PuzzleTarget::Kind::OnCell
                               ? polygonHolds(outlines_[target.index], place - middle)
                               : kingDistance(place, middle) <= kLabelSide / 2;
        if (isHit) return target;
    }
    return std::nullopt;
}

PuzzleTarget PuzzleMap::nextTo(PuzzleTarget from, Point direction, const Viewport& viewport) const {
    const Point start = placeOf(from).middle;
    const Point way = viewport.isTurned() ? Point{direction.y, -direction.x} : direction;
    PuzzleTarget best = from;
    std::optional<int> leastCost;
    for (const Placed& each : placed_) {
        const Point offset = each.middle - start;
        const int ahead = offset.x * way.x + offset.y * way.y;
        const int aside = offset.x * way.y - offset.y * way.x;
        // Of two that lie equally far aside, one way takes the upper and the way back the lower, so that they undo each
        // other.
        const int cost = ahead + 3 * std::abs(aside) / 2 + (aside > 0 ? kCellUnits / 50 : 0);
        if (ahead < kCellUnits / 10 || (leastCost && cost >= *leastCost)) continue;
        best = each.target;
        leastCost = cost;
    }
    return best;
}

void PuzzleMap::scroll(Point pixels, const Viewport& viewport) {
    if (viewport.isTurned()) pixels = {pixels.y, -pixels.x};
    const auto units = [&](int length) { return length * unitsInASquare_ / viewport.cellSide(); };
    scrolled_ = {wrapped(scrolled_.x + units(pixels.x), puzzle_.period->w),
                 wrapped(scrolled_.y + units(pixels.y), puzzle_.period->h)};
    place();
}

}  // namespace mines
