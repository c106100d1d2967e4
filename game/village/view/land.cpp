#include "game/village/view/land.hpp"

#include "engine/core/random.hpp"
#include "game/village/view/army_markers.hpp"
#include "game/village/view/sprites.hpp"

namespace village {
namespace {

using engine::Point;
using engine::Rect;

/// The ways that armies take most: to the neighbours, and to the sites next to home.
std::vector<Road> roadsOf(const Layout& layout, const World& world) {
    std::vector<Road> roads;
    for (Seat seat = 0; seat < world.seats(); ++seat) {
        for (Place place = seat + 1; place < world.places(); ++place) {
            const int halfSeats = std::abs((world.isSite(place) ? world.siteAt(place).bearing : 2 * place) - 2 * seat);
            const int apart = std::min(halfSeats, 2 * world.seats() - halfSeats);
            if (apart <= (world.isSite(place) ? 1 : 2)) roads.push_back(roadBetween(layout, seat, place));
        }
    }
    return roads;
}

/// Points along them, close enough for discs of that radius to join up.
std::vector<Point> pavingOf(const std::vector<Road>& roads, int radius) {
    std::vector<Point> paving;
    for (const Road& road : roads) {
        const int stones = std::max(1, static_cast<int>(road.length()) / std::max(1, radius));
        for (int stone = 0; stone <= stones; ++stone) paving.push_back(road.at(1.0 * stone / stones));
    }
    return paving;
}

/// Where there is room for scenery.
class FreeLand {
public:
    FreeLand(const Layout& layout, std::vector<Point> paving)
        : map_(layout.map), paving_(std::move(paving)), taken_(layout.labels) {
        for (const Rect place : layout.places) taken_.push_back(place.inset(place.w / 8));
    }

    /// Says whether `square` was free.
    bool take(Rect square) {
        const Rect middle = square.inset(square.w / 8, square.h / 4);
        if (map_.intersection(middle) != middle ||
            std::ranges::any_of(paving_, [&](Point at) { return middle.contains(at); }) ||
            std::ranges::any_of(taken_, [&](Rect other) { return !middle.intersection(other).empty(); }))
            return false;
        taken_.push_back(middle);
        return true;
    }

private:
    Rect map_;
    std::vector<Point> paving_;
    std::vector<Rect> taken_;
};

}  // namespace

void drawLand(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    constexpr engine::Color kRoad{56, 56, 42};
    constexpr std::array kWilds{Scenery::Pond, Scenery::Trees, Scenery::Hills, Scenery::Trees, Scenery::Trees};
    constexpr int kTriesForAField = 12;
    constexpr int kTriesForTheWilds = 70;
    canvas.fillRounded(layout.map, style.scale(8), kMeadow);
    if (layout.map.empty()) return;
    const int side = layout.places[0].w;
    const int radius = std::max(2, side / 16);
    const std::vector<Point> paving = pavingOf(roadsOf(layout, world), radius);
    for (const Point at : paving) canvas.fillRounded(Rect::of(at, {}).inset(-radius), radius, kRoad);

    FreeLand land(layout, paving);
    engine::Random random(world.seed);
    for (Seat seat = 0; seat < world.seats(); ++seat) {
        for (int tries = 0, fields = 0; tries < kTriesForAField && fields < 2; ++tries) {
            const Point offset{random.below(3 * side) - 3 * side / 2, random.below(2 * side) - side};
            const Rect square = Rect::of(layout.places[seat].origin() + offset, {side, side});
            if (!land.take(square)) continue;
            drawScenery(canvas, Scenery::Field, square);
            ++fields;
        }
    }
    for (int tries = 0, drawn = 0; tries < kTriesForTheWilds; ++tries) {
        const Point at = layout.map.origin() + Point{random.below(layout.map.w), random.below(layout.map.h)};
        const Rect square = Rect::of(at, {}).centred({side, side});
        if (land.take(square)) drawScenery(canvas, kWilds[drawn++ % kWilds.size()], square);
    }
}

}  // namespace village
