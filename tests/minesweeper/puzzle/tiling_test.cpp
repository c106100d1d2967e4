#include "game/minesweeper/puzzle/tiling.hpp"
#include "game/common/storage/text_file.hpp"
#include "tests/support/test.hpp"

namespace mines::puzzles {
namespace {

void forEveryTiling(const engine::Callback<void(GridKind, int, const Tiling&)>& check) {
    for (const auto& grid : kGridNames) {
        for (int size = Recipe::kSmallest; size <= Recipe::kLargestField; ++size) {
            INFO(grid.name, " ", size);
            check(grid.value, size, tilingOf(grid.value, size));
        }
    }
}

bool isNearCell(const Polygon& convex, engine::Point p, int margin) {
    for (std::size_t i = 0; i < convex.size(); ++i) {
        const engine::Point edge = convex[(i + 1) % convex.size()] - convex[i];
        if (static_cast<double>(crossProduct(edge, p - convex[i])) < -margin * std::hypot(edge.x, edge.y)) return false;
    }
    return true;
}

TEST_CASE("tilings: about the size asked for, in one piece without holes or dangling cells") {
    forEveryTiling([](GridKind grid, int size, const Tiling& tiling) {
        const auto cells = std::ssize(tiling.cells);
        if (grid != GridKind::WrappedTriangles || size > 4) CHECK(std::abs(cells - size * size) <= size * size / 4);
        CHECK(cells <= 500);
        CHECK(boundsOf(tiling.cells).origin() == engine::Point{});

        using Corner = std::pair<int, int>;
        std::set<Corner> corners;
        std::map<std::pair<Corner, Corner>, int> edges;
        std::int64_t twiceArea = 0;
        for (int cell = 0; cell < cells; ++cell) {
            const Polygon& shape = tiling.cells[cell];
            CHECK(twiceAreaOf(shape) > kCellUnits * kCellUnits / 2);
            twiceArea += twiceAreaOf(shape);
            for (std::size_t i = 0; i < shape.size(); ++i) {
                const engine::Point next = shape[(i + 1) % shape.size()];
                corners.insert({next.x, next.y});
                CHECK(edges.insert({{{shape[i].x, shape[i].y}, {next.x, next.y}}, cell}).second);
            }
        }
        std::vector<int> shared(cells);
        std::ptrdiff_t halfEdges = 0;
        for (const auto& [edge, cell] : edges) {
            const bool isShared = edges.contains({edge.second, edge.first});
            shared[cell] += isShared ? 1 : 0;
            halfEdges += isShared ? 1 : 2;
        }
        CHECK(std::ssize(corners) - halfEdges / 2 + cells == 1);  // Euler's formula for a disc
        if (tiling.period) {
            CHECK(twiceArea == std::int64_t{2} * tiling.period->area());
        } else {
            CHECK(std::ranges::min(shared) >= 2);
        }
    });
}

TEST_CASE("tilings: neighbours are mutual, and as many as each grid has") {
    using enum GridKind;
    const std::map<GridKind, std::size_t> most{
        {Squares, 8}, {Hexagons, 6}, {Triangles, 12}, {WrappedSquares, 8}, {WrappedHexagons, 6}, {WrappedTriangles, 12},
        {Cairo, 7},   {Snub, 12},    {Octagons, 8},   {Kagome, 12},        {Florets, 8},         {Penrose, 11}};
    forEveryTiling([&](GridKind grid, int size, const Tiling& tiling) {
        std::set<std::size_t> counts;
        for (int cell = 0; cell < std::ssize(tiling.cells); ++cell) {
            counts.insert(tiling.neighbours[cell].size());
            for (const int other : tiling.neighbours[cell])
                CHECK(std::ranges::count(tiling.neighbours[other], cell) == 1);
        }
        if (size >= 8) CHECK(*counts.rbegin() == most.at(grid));
        if (tiling.period) CHECK(*counts.begin() == most.at(grid));
    });
}

TEST_CASE("tilings: squares are numbered row by row") {
    const Tiling tiling = tilingOf(GridKind::Squares, 5);
    CHECK(tiling.squares == engine::Size{5, 5});
    CHECK(middleOf(tiling.cells[7]) == engine::Point{2500, 1500});
    CHECK(tiling.lines[1].cells == std::vector{5, 6, 7, 8, 9});
    CHECK(tiling.lines[6].cells == std::vector{1, 6, 11, 16, 21});
    CHECK(tilingOf(GridKind::WrappedSquares, 5).neighbours[0] == std::vector{1, 4, 5, 6, 9, 20, 21, 24});
}

TEST_CASE("tilings: lines cover the board, and their labels stand clear") {
    constexpr int kLabelRadius = 350;
    const std::map<GridKind, int> directions{{GridKind::Squares, 2}, {GridKind::Hexagons, 3}, {GridKind::Triangles, 3}};
    forEveryTiling([&](GridKind grid, int, const Tiling& tiling) {
        std::vector<int> linesThrough(tiling.cells.size());
        for (const Tiling::Line& line : tiling.lines) {
            for (const int cell : line.cells) ++linesThrough[cell];
            for (std::size_t i = 1; i < line.cells.size(); ++i)
                CHECK(std::ranges::count(tiling.neighbours[line.cells[i]], line.cells[i - 1]) == 1);
            CHECK(line.label.towards == middleOf(tiling.cells[line.cells.front()]));
            CHECK(std::ranges::none_of(
                tiling.cells, [&](const Polygon& cell) { return isNearCell(cell, line.label.at, kLabelRadius); }));
            CHECK(std::ranges::count_if(tiling.lines, [&](const Tiling::Line& other) {
                      return squaredDistance(other.label.at, line.label.at) < 4 * kLabelRadius * kLabelRadius;
                  }) == 1);
        }
        CHECK(linesThrough == std::vector(tiling.cells.size(), directions.contains(grid) ? directions.at(grid) : 0));
    });
}

// Stored puzzles and shared codes name cells and lines by their numbers.
TEST_CASE("tilings: they never change") {
    std::map<GridKind, std::string> texts;
    forEveryTiling([&](GridKind grid, int, const Tiling& tiling) {
        std::string& text = texts[grid];
        for (std::size_t cell = 0; cell < tiling.cells.size(); ++cell) {
            for (const engine::Point corner : tiling.cells[cell]) text += engine::concat(corner.x, ',', corner.y, ' ');
            for (const int other : tiling.neighbours[cell]) text += engine::concat(other, ';');
        }
        for (const Tiling::Line& line : tiling.lines) {
            for (const int cell : line.cells) text += engine::concat(cell, '-');
        }
    });
    std::string digests;
    for (const auto& [grid, text] : texts) digests += common::checksum(text) + ' ';
    CHECK(digests ==
          "a67ec2b6 ae9659d5 32ae095f b95bf84b 36609a85 a0367fc7 "
          "48877b22 22df935d 01dd24da 5c6ffcc8 6a4e04fc 15ec19fc ");
}

}  // namespace
}  // namespace mines::puzzles
