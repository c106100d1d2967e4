// De Bruijn's pentagrid. Five families of evenly spaced lines, a fifth of a turn apart, cut the plane into regions.
// Number the strips of each family, and a region has five numbers. Send it to the point that is the sum of the five
// edge vectors, each taken that many times. The four regions round a crossing differ only by one in the numbers of the
// two families that cross, so they become the corners of a rhomb, and crossings that follow each other on a line become
// rhombs with a common edge. They tile the plane as long as no three lines meet in a point, which shifting every family
// by a fifth of its spacing ensures.
#include "game/minesweeper/puzzle/grids/penrose.hpp"

#include <array>

namespace mines::puzzles {
namespace {

constexpr int kFamilies = 5;
constexpr std::array<engine::Point, kFamilies> kRhombEdges{
    {{0, -1110}, {1056, -343}, {652, 898}, {-652, 898}, {-1056, -343}}};

/// In millionths.
int sineOfFifths(int fifths) {
    constexpr std::array<int, kFamilies> kSines{0, 951'057, 587'785, -587'785, -951'057};
    return kSines[(fifths + kFamilies) % kFamilies];
}

/// Where line `m` of family `a` crosses line `n` of family `b`, which is one or two fifths of a turn further on.
Polygon rhombAtCrossing(int a, int m, int b, int n) {
    engine::Point corner;
    for (int family = 0; family < kFamilies; ++family) {
        // Line k lies at k - 1/5 along its family's direction, and strip k just before it.
        const int divisor = 5 * sineOfFifths(b - a);
        const int place = (5 * m - 1) * sineOfFifths(b - family) + (5 * n - 1) * sineOfFifths(family - a) + divisor / 5;
        const int strip = place / divisor + (place % divisor > 0 ? 1 : 0);
        corner = corner + kRhombEdges[family] * strip;
    }
    return {corner, corner + kRhombEdges[a], corner + kRhombEdges[a] + kRhombEdges[b], corner + kRhombEdges[b]};
}

}  // namespace

std::vector<Polygon> penroseRhombs(int radius) {
    const int lines = radius / 2500 + 2;  // the next line's rhombs lie two and a half edges further out
    std::vector<Polygon> rhombs;
    for (int a = 0; a < kFamilies; ++a) {
        for (const int turn : {1, 2}) {
            engine::forEachPoint(engine::Rect{-lines, -lines, 2 * lines + 1, 2 * lines + 1}, [&](engine::Point line) {
                Polygon rhomb = rhombAtCrossing(a, line.x, (a + turn) % kFamilies, line.y);
                const engine::Point middle = middleOf(rhomb);
                if (dotProduct(middle, middle) <= std::int64_t{radius} * radius) rhombs.push_back(std::move(rhomb));
            });
        }
    }
    return rhombs;
}

}  // namespace mines::puzzles
