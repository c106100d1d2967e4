#include "game/minesweeper/puzzle/grids/polygon.hpp"

namespace mines::puzzles {

engine::Point middleOf(const Polygon& polygon) {
    // Measured from a corner, so that it rounds alike wherever the polygon lies.
    engine::Point sum;
    for (const engine::Point corner : polygon) sum = sum + (corner - polygon.front());
    const int corners = static_cast<int>(polygon.size());
    return polygon.front() + engine::Point{sum.x / corners, sum.y / corners};
}

std::int64_t twiceAreaOf(const Polygon& polygon) {
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) sum += crossProduct(polygon[i], polygon[(i + 1) % polygon.size()]);
    return sum;
}

Polygon shiftedBy(Polygon polygon, engine::Point offset) {
    for (engine::Point& corner : polygon) corner = corner + offset;
    return polygon;
}

engine::Rect boundsOf(std::span<const Polygon> polygons) {
    engine::Point least = polygons.front().front();
    engine::Point most = least;
    for (const Polygon& polygon : polygons) {
        for (const engine::Point corner : polygon) {
            least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
            most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
        }
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

}  // namespace mines::puzzles
