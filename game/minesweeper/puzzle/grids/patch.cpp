// A patch is all the tiles within some distance of a centre of symmetry, less those that dangle. Tiles at the same
// distance are taken or left together, which keeps the symmetry. Of all such patches, the best is near the wanted size
// and has a short rim.
#include "game/minesweeper/puzzle/grids/patch.hpp"

#include <limits>
#include <map>

namespace mines::puzzles {
namespace {

/// For each tile, those with which it shares an edge.
using EdgeNeighbours = std::vector<std::vector<int>>;

EdgeNeighbours edgeNeighboursOf(const std::vector<Polygon>& tiles) {
    EdgeNeighbours neighbours(tiles.size());
    std::map<std::pair<int, int>, int> owners;  // an edge is known by the sum of its ends
    for (int tile = 0; tile < std::ssize(tiles); ++tile) {
        const Polygon& corners = tiles[tile];
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const engine::Point edge = corners[i] + corners[(i + 1) % corners.size()];
            const auto [owner, isNew] = owners.try_emplace({edge.x, edge.y}, tile);
            if (isNew) continue;
            neighbours[tile].push_back(owner->second);
            neighbours[owner->second].push_back(tile);
        }
    }
    return neighbours;
}

/// The square of the half-width of the outline that passes through `p`.
std::int64_t squaredReach(Outline outline, engine::Point p) {
    if (outline == Outline::Round) return dotProduct(p, p);
    if (outline == Outline::PointedHexagon) std::swap(p.x, p.y);
    const std::int64_t reach = std::max(std::abs(p.y), (std::abs(p.x) * 866 + std::abs(p.y) * 500) / 1000);
    return reach * reach;
}

/// Each tile after the squared reach of its farthest corner, the nearest first.
std::vector<std::pair<std::int64_t, int>> tilesByReach(const Plane& plane, engine::Point centre) {
    std::vector<std::pair<std::int64_t, int>> order;
    for (int tile = 0; tile < std::ssize(plane.tiles); ++tile) {
        std::int64_t reach = 0;
        for (const engine::Point corner : plane.tiles[tile])
            reach = std::max(reach, squaredReach(plane.outline, corner - centre));
        order.emplace_back(reach, tile);
    }
    std::sort(order.begin(), order.end());
    return order;
}

struct TrimmedPatch {
    std::vector<bool> holds;
    int tiles = 0;
    int rimEdges = 0;
};

TrimmedPatch withoutDanglers(const Plane& plane, const EdgeNeighbours& neighbours, std::vector<bool> holds) {
    for (;;) {
        TrimmedPatch patch{holds};
        for (int tile = 0; tile < std::ssize(holds); ++tile) {
            if (!holds[tile]) continue;
            int shared = 0;
            for (const int other : neighbours[tile]) shared += holds[other] ? 1 : 0;
            patch.holds[tile] = shared >= 2;
            ++patch.tiles;
            patch.rimEdges += static_cast<int>(plane.tiles[tile].size()) - shared;
        }
        if (patch.holds == holds) return patch;
        holds = patch.holds;
    }
}

/// The rim's squared length for its area, made worse by three times the share by which the size is off.
int flawOf(const TrimmedPatch& patch, int wanted) {
    return patch.rimEdges * patch.rimEdges * 100 / patch.tiles * (wanted + 3 * std::abs(patch.tiles - wanted));
}

}  // namespace

std::vector<Polygon> patchOf(const Plane& plane, int wanted) {
    const EdgeNeighbours neighbours = edgeNeighboursOf(plane.tiles);
    std::vector<bool> best;
    int leastFlaw = std::numeric_limits<int>::max();
    for (const engine::Point centre : plane.centres) {
        const auto order = tilesByReach(plane, centre);
        std::vector<bool> holds(order.size());
        for (int taken = 1; taken < std::ssize(order); ++taken) {
            const auto [reach, tile] = order[taken - 1];
            holds[tile] = true;
            const bool endsRing = order[taken].first - reach > reach / 400;  // by more than rounding explains
            if (!endsRing || taken < wanted * 2 / 3) continue;
            const TrimmedPatch patch = withoutDanglers(plane, neighbours, holds);
            if (patch.tiles > wanted + kMostExtraTiles) break;
            if (patch.tiles == 0 || flawOf(patch, wanted) >= leastFlaw) continue;
            leastFlaw = flawOf(patch, wanted);
            best = patch.holds;
        }
    }
    std::vector<Polygon> tiles;
    for (std::size_t tile = 0; tile < best.size(); ++tile) {
        if (best[tile]) tiles.push_back(plane.tiles[tile]);
    }
    return tiles;
}

}  // namespace mines::puzzles
