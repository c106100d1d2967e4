#include "game/minesweeper/puzzle/grids/planes.hpp"

#include "game/minesweeper/puzzle/grids/penrose.hpp"

namespace mines::puzzles {
namespace {

/// A tiling that repeats, drawn on squared paper. Its corners lie on the paper's crossings, so they meet exactly.
struct Motif {
    engine::Point unit;  ///< the width and height of one of the paper's squares
    std::vector<Polygon> tiles;
    engine::Point periodA;
    engine::Point periodB;
    Outline outline = Outline::Round;
    std::vector<engine::Point> centresInSixths;
    std::vector<engine::Point> rows;
    int labelPercent = 0;
    engine::Point block;
};

// With three directions, rows are read a third of a turn apart. Each side of a board then has one direction's labels.
Motif motifOf(GridKind grid) {
    const Polygon hexagon{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}};
    switch (grid) {
        case GridKind::Hexagons:
        case GridKind::WrappedHexagons:
            return {.unit = kHexagonUnit,
                    .tiles = {hexagon},
                    .periodA = {3, 1},
                    .periodB = {0, 2},
                    .outline = Outline::PointedHexagon,
                    .centresInSixths = {{0, 0}, {0, 6}, {12, 0}},
                    .rows = {{0, 2}, {3, -1}, {-3, -1}},
                    .labelPercent = 90,
                    .block = {6, 2}};
        case GridKind::Triangles:
        case GridKind::WrappedTriangles:
            return {.unit = {760, 1316},
                    .tiles = {{{0, 0}, {1, 1}, {-1, 1}}, {{0, 0}, {2, 0}, {1, 1}}},
                    .periodA = {2, 0},
                    .periodB = {1, 1},
                    .outline = Outline::FlatHexagon,
                    .centresInSixths = {{0, 0}, {6, 0}, {0, 4}},
                    .rows = {{2, 0}, {-1, 1}, {-1, -1}},
                    .labelPercent = 70,
                    .block = {2, 2}};
        case GridKind::Cairo:
            return {.unit = {101, 101},
                    .tiles = {{{-3, 0}, {-7, -7}, {0, -11}, {7, -7}, {3, 0}},
                              {{3, 0}, {7, 7}, {0, 11}, {-7, 7}, {-3, 0}},
                              {{14, -3}, {14, 3}, {7, 7}, {3, 0}, {7, -7}},
                              {{14, 3}, {14, -3}, {21, -7}, {25, 0}, {21, 7}}},
                    .periodA = {14, 14},
                    .periodB = {14, -14},
                    .centresInSixths = {{42, 42}, {0, 0}}};
        case GridKind::Snub:
            return {.unit = {158, 158},
                    .tiles = {{{0, -7}, {4, 0}, {-4, 0}},
                              {{-4, 0}, {4, 0}, {0, 7}},
                              {{4, 0}, {11, -4}, {11, 4}},
                              {{11, -4}, {18, 0}, {11, 4}},
                              {{4, 0}, {11, 4}, {7, 11}, {0, 7}},
                              {{7, -11}, {11, -4}, {4, 0}, {0, -7}}},
                    .periodA = {11, 11},
                    .periodB = {11, -11},
                    .centresInSixths = {{33, 33}, {0, 0}}};
        case GridKind::Octagons:
            return {.unit = {141, 141},
                    .tiles = {{{-2, -5}, {2, -5}, {5, -2}, {5, 2}, {2, 5}, {-2, 5}, {-5, 2}, {-5, -2}},
                              {{5, 2}, {8, 5}, {5, 8}, {2, 5}}},
                    .periodA = {10, 0},
                    .periodB = {0, 10},
                    .centresInSixths = {{0, 0}, {30, 30}, {30, 0}}};
        case GridKind::Kagome:
            return {.unit = {465, 806},
                    .tiles = {hexagon, {{1, -1}, {3, -1}, {2, 0}}, {{2, 0}, {3, 1}, {1, 1}}},
                    .periodA = {4, 0},
                    .periodB = {2, 2},
                    .centresInSixths = {{0, 0}, {12, 4}, {12, 0}}};
        case GridKind::Florets:
            return {.unit = {287, 497},
                    .tiles = {{{0, 0}, {4, 0}, {5, 1}, {4, 2}, {2, 2}},
                              {{0, 0}, {2, 2}, {1, 3}, {-1, 3}, {-2, 2}},
                              {{0, 0}, {-2, 2}, {-4, 2}, {-5, 1}, {-4, 0}},
                              {{0, 0}, {-4, 0}, {-5, -1}, {-4, -2}, {-2, -2}},
                              {{0, 0}, {-2, -2}, {-1, -3}, {1, -3}, {2, -2}},
                              {{0, 0}, {2, -2}, {4, -2}, {5, -1}, {4, 0}}},
                    .periodA = {9, 1},
                    .periodB = {3, 5},
                    .centresInSixths = {{0, 0}, {24, 12}, {27, 3}}};
        default:
            return {.unit = {kCellUnits, kCellUnits},
                    .tiles = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}},
                    .periodA = {1, 0},
                    .periodB = {0, 1},
                    .rows = {{1, 0}, {0, 1}},
                    .labelPercent = 95,
                    .block = {1, 1}};
    }
}

Plane repeatedMotif(const Motif& motif, int radius) {
    const auto inUnits = [&](engine::Point p) { return engine::Point{p.x * motif.unit.x, p.y * motif.unit.y}; };
    Plane plane{.outline = motif.outline, .labelPercent = motif.labelPercent};
    plane.block = {inUnits(motif.block).x, inUnits(motif.block).y};
    for (const engine::Point row : motif.rows) plane.rows.push_back(inUnits(row));
    for (const engine::Point centre : motif.centresInSixths)
        plane.centres.push_back({inUnits(centre).x / 6, inUnits(centre).y / 6});

    const int repeats = radius / 900 + 2;  // no motif's rows of repeats lie closer together than that
    for (Polygon tile : motif.tiles) {
        for (engine::Point& corner : tile) corner = inUnits(corner);
        const engine::Point middle = middleOf(tile);
        engine::forEachPoint(engine::Rect{-repeats, -repeats, 2 * repeats + 1, 2 * repeats + 1}, [&](engine::Point n) {
            const engine::Point offset = inUnits(motif.periodA * n.x + motif.periodB * n.y);
            if (dotProduct(middle + offset, middle + offset) <= std::int64_t{radius} * radius)
                plane.tiles.push_back(shiftedBy(tile, offset));
        });
    }
    return plane;
}

}  // namespace

Polygon flatHexagon() {
    return repeatedMotif(motifOf(GridKind::Hexagons), 0).tiles.front();
}

Plane planeOf(GridKind grid, int radius) {
    if (grid == GridKind::Penrose)
        return {.tiles = penroseRhombs(radius), .centres = {{0, 0}, {0, -1110}, {0, 686}, {0, 1796}}};
    return repeatedMotif(motifOf(grid), radius);
}

}  // namespace mines::puzzles
