#include "tests/chapters/outline.hpp"

#include <algorithm>

namespace mines::puzzles {
namespace {

using engine::Point;

/// Whether a place, seen from the middle, is within that share of the outline.
bool isWithin(const Outline& outline, Point place, int percent) {
    const int x = 2000 * std::abs(place.x) / (outline.width * percent);  // 1000 at the edge
    const int down = 2000 * place.y / (outline.height * percent);
    const int y = std::abs(down);
    switch (outline.form) {
        case Outline::Form::Oval: return x * x + y * y <= 1'000'000;
        case Outline::Form::Diamond: return x + y <= 1000;
        case Outline::Form::Hexagon:
            return y <= 1000 && (x - 1000) * outline.width * 173 / 100 + y * outline.height <= 0;
        case Outline::Form::Bowtie: return x <= 1000 && y <= 400 + 6 * x / 10;
        default: return down <= 1000 && 2 * x <= down + 1000;
    }
}

/// The point of the tiling round which outlines are drawn.
Point centreOf(const Tiling& tiling, GridKind grid) {
    Polygon middles;
    for (const Polygon& cell : tiling.cells) middles.push_back(middleOf(cell));
    const Point mean = middleOf(middles);
    const auto nearest = std::ranges::min_element(middles, {}, [&](Point each) { return squaredDistance(each, mean); });
    if (grid == GridKind::Hexagons) return *nearest;
    return grid == GridKind::Triangles ? tiling.cells[nearest - middles.begin()][0] : mean;
}

bool isKept(const Outline& outline, Point middle, Point centre) {
    if (outline.form == Outline::Form::Picture) {
        const auto rows = engine::split(outline.picture, ' ');
        const std::size_t row = middle.y / kCellUnits;
        const std::size_t column = middle.x / kCellUnits;
        return row < rows.size() && column < rows[row].size() && rows[row][column] == '#';
    }
    return isWithin(outline, middle - centre, 100) &&
           (outline.holePercent == 0 || !isWithin(outline, middle - centre, outline.holePercent));
}

bool hasRoomForLabel(const Tiling& tiling, Point at) {
    constexpr int kRoom = 700;
    const auto isNear = [&](Point other) { return squaredDistance(at, other) < kRoom * kRoom; };
    return std::ranges::none_of(tiling.cells, isNear, middleOf) &&
           std::ranges::none_of(tiling.lines, [&](const Tiling::Line& line) { return isNear(line.label.at); });
}

}  // namespace

Tiling tilingIn(const Outline& outline, GridKind grid) {
    constexpr int kLargeEnough = 15;
    if (outline.form == Outline::Form::Whole) return tilingOf(grid, outline.width);
    const Tiling whole = tilingOf(grid, kLargeEnough);
    const Point centre = centreOf(whole, grid);
    Tiling cut{.squares = whole.squares};
    std::vector<int> kept;
    for (int cell = 0; cell < std::ssize(whole.cells); ++cell) {
        if (!isKept(outline, middleOf(whole.cells[cell]), centre)) continue;
        kept.push_back(cell);
        cut.cells.push_back(whole.cells[cell]);
    }
    const Point origin = boundsOf(cut.cells).origin();
    for (Polygon& cell : cut.cells) cell = shiftedBy(cell, origin * -1);

    const auto renumbered = [&](const std::vector<int>& cells) {
        std::vector<int> numbers;
        for (const int cell : cells) {
            const auto found = std::ranges::find(kept, cell);
            if (found != kept.end()) numbers.push_back(static_cast<int>(found - kept.begin()));
        }
        return numbers;
    };
    for (const int cell : kept) cut.neighbours.push_back(renumbered(whole.neighbours[cell]));
    for (const Tiling::Line& line : whole.lines) {
        std::vector<int> cells = renumbered(line.cells);
        if (cells.size() < 2) continue;
        const Point first = middleOf(cut.cells[cells[0]]);
        const Point at = first + line.label.at - line.label.towards;
        if (hasRoomForLabel(cut, at)) cut.lines.push_back({std::move(cells), {at, first}});
    }
    return cut;
}

}  // namespace mines::puzzles
