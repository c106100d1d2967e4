#include "game/minesweeper/puzzle/tiling.hpp"

#include <limits>
#include <map>

#include "engine/core/lists.hpp"
#include "game/minesweeper/puzzle/grids/patch.hpp"

namespace mines::puzzles {
namespace {

/// The rectangle of whole blocks that is nearest to a square of size × size cells.
engine::Size rectangleOfBlocks(engine::Size block, int size) {
    constexpr int kLeastSide = 3500;  // any less, and a cell would meet a neighbour on both its sides
    const int cellsInBlock = (block.area() + kCellUnits * kCellUnits / 2) / (kCellUnits * kCellUnits);
    engine::Size best;
    int leastFlaw = std::numeric_limits<int>::max();
    engine::forEachPoint(engine::Rect{1, 1, size + 4, size + 4}, [&](engine::Point blocks) {
        const engine::Size sides{blocks.x * block.w, blocks.y * block.h};
        const int extra = blocks.x * blocks.y * cellsInBlock - size * size;
        const int flaw = std::abs(extra) * 2 * kCellUnits / size + std::abs(sides.w - sides.h);
        if (std::min(sides.w, sides.h) < kLeastSide || extra > kMostExtraTiles || flaw >= leastFlaw) return;
        leastFlaw = flaw;
        best = sides;
    });
    return best;
}

/// The tiles whose middles lie in a rectangle round the origin.
std::vector<Polygon> tilesWithin(const Plane& plane, engine::Size sides) {
    const engine::Rect area = engine::Rect{}.centred(sides);
    std::vector<Polygon> tiles;
    for (const Polygon& tile : plane.tiles) {
        if (area.contains(middleOf(tile))) tiles.push_back(tile);
    }
    return tiles;
}

/// Puts them at the origin, in reading order.
void arrangeInRows(std::vector<Polygon>& cells) {
    const engine::Point origin = boundsOf(cells).origin();
    for (Polygon& cell : cells) cell = shiftedBy(cell, origin * -1);
    const auto place = [](const Polygon& cell) {
        const engine::Point middle = boundsOf({&cell, 1}).centre();
        return std::pair(middle.y, middle.x);
    };
    std::sort(cells.begin(), cells.end(), [&](const Polygon& a, const Polygon& b) { return place(a) < place(b); });
}

std::vector<std::vector<int>> cornerNeighboursOf(const std::vector<Polygon>& cells,
                                                 std::optional<engine::Size> period) {
    std::map<std::pair<int, int>, std::vector<int>> cellsAtCorner;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        for (engine::Point corner : cells[cell]) {
            if (period) corner = {corner.x % period->w, corner.y % period->h};
            cellsAtCorner[{corner.x, corner.y}].push_back(cell);
        }
    }
    std::vector<std::vector<int>> neighbours(cells.size());
    for (const auto& [corner, meeting] : cellsAtCorner) {
        for (const int cell : meeting) engine::append(neighbours[cell], meeting);
    }
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        std::vector<int>& list = neighbours[cell];
        std::erase(list, cell);
        std::sort(list.begin(), list.end());
        list.erase(std::unique(list.begin(), list.end()), list.end());
    }
    return neighbours;
}

/// The cells of a row all reach equally far to its side.
std::vector<Tiling::Line> straightRowsOf(const std::vector<Polygon>& cells, const Plane& plane) {
    std::vector<Tiling::Line> lines;
    for (const engine::Point direction : plane.rows) {
        std::map<std::int64_t, std::map<std::int64_t, int>> rows;  // by how far aside, and then how far along
        for (int cell = 0; cell < std::ssize(cells); ++cell) {
            std::int64_t aside = std::numeric_limits<std::int64_t>::max();
            for (const engine::Point corner : cells[cell]) aside = std::min(aside, crossProduct(direction, corner));
            rows[direction.y > 0 ? -aside : aside][dotProduct(direction, middleOf(cells[cell]))] = cell;
        }
        const engine::Point gap{direction.x * plane.labelPercent / 100, direction.y * plane.labelPercent / 100};
        for (const auto& [aside, row] : rows) {
            const engine::Point first = middleOf(cells[row.begin()->second]);
            Tiling::Line line{.label = {first - gap, first}};
            for (const auto& [along, cell] : row) line.cells.push_back(cell);
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

}  // namespace

Tiling tilingOf(GridKind grid, int size) {
    const bool isSquares = grid == GridKind::Squares || grid == GridKind::WrappedSquares;
    const bool wraps =
        grid == GridKind::WrappedSquares || grid == GridKind::WrappedHexagons || grid == GridKind::WrappedTriangles;
    const Plane plane = planeOf(grid, (size * 3 / 4 + 4) * kCellUnits);
    Tiling tiling;
    if (wraps) tiling.period = rectangleOfBlocks(plane.block, size);
    if (isSquares) tiling.squares = {size, size};
    if (wraps || isSquares)
        tiling.cells = tilesWithin(plane, tiling.period.value_or(engine::Size{size * kCellUnits, size * kCellUnits}));
    else
        tiling.cells = patchOf(plane, size * size);
    arrangeInRows(tiling.cells);
    tiling.neighbours = cornerNeighboursOf(tiling.cells, tiling.period);
    if (!wraps) tiling.lines = straightRowsOf(tiling.cells, plane);
    return tiling;
}

}  // namespace mines::puzzles
