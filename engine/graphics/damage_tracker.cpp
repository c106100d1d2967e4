#include "engine/graphics/damage_tracker.hpp"

#include <bit>

#include "engine/core/random.hpp"

namespace engine {
namespace {

constexpr int kTile = 32;

std::uint64_t hashOf(const Quad& quad) {
    const auto pack = [](int a, int b, int c, int d) {
        const auto bits = [](int n) { return std::uint64_t{static_cast<std::uint16_t>(n)}; };
        return bits(a) << 48 | bits(b) << 32 | bits(c) << 16 | bits(d);
    };
    const std::uint64_t place = scramble(pack(quad.to.x, quad.to.y, quad.to.w, quad.to.h));
    const std::uint64_t source = scramble(place ^ pack(quad.from.x, quad.from.y, static_cast<int>(quad.paint), 0));
    return scramble(source ^ std::bit_cast<std::uint32_t>(quad.color));
}

Rect tilesUnder(Rect area) {
    const Point first{area.x / kTile, area.y / kTile};
    return {first.x, first.y, (area.right() - 1) / kTile + 1 - first.x, (area.bottom() - 1) / kTile + 1 - first.y};
}

/// Adds a run of tiles, as part of the run just above it if they are equally wide.
void addRun(std::vector<Rect>& runs, Rect run) {
    for (Rect& above : runs) {
        if (above.bottom() == run.y && above.x == run.x && above.w == run.w) {
            above.h += run.h;
            return;
        }
    }
    runs.push_back(run);
}

}  // namespace

std::vector<Rect> DamageTracker::damage(const Frame& frame) {
    const Rect window = Rect::of({}, frame.size);
    Grid<std::uint64_t> tiles(tilesUnder(window).size(), hashOf({window, {}, frame.background}));
    for (const Quad& quad : frame.quads) {
        const std::uint64_t hash = hashOf(quad);
        forEachPoint(tilesUnder(quad.to), [&](Point tile) { tiles[tile] = std::rotl(tiles[tile], 5) * 31 + hash; });
    }
    std::swap(tiles, shown_);
    if (tiles.size() != shown_.size()) return {window};

    std::vector<Rect> runs;
    for (int y = 0; y < tiles.size().h; ++y) {
        for (int x = 0; x < tiles.size().w; ++x) {
            const int first = x;
            while (x < tiles.size().w && tiles[{x, y}] != shown_[{x, y}]) ++x;
            if (x > first)
                addRun(runs, Rect{first * kTile, y * kTile, (x - first) * kTile, kTile}.intersection(window));
        }
    }
    return runs;
}

}  // namespace engine
