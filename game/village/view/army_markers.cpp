#include "game/village/view/army_markers.hpp"

#include "game/village/view/sprites.hpp"
#include "game/village/view/wording.hpp"

namespace village {
namespace {

using engine::Point;
using engine::Rect;

/// The nearest place to `spot` in which it covers nothing. Stepping aside is better than going along the road, which
/// would misplace the army.
std::optional<Rect> freePlaceFor(engine::Size size, const Marker& marker, Rect map, std::span<const Rect> taken,
                                 int step) {
    constexpr int kReach = 7;
    const Point spot = marker.road.at(marker.share);
    const Point way = marker.road.to - marker.road.from;
    std::optional<Rect> best;
    double least = 0;
    forEachPoint(Rect{-kReach, -kReach, 2 * kReach + 1, 2 * kReach + 1}, [&](Point offset) {
        const double along = (offset.x * way.x + offset.y * way.y) / marker.road.length();
        const double cost = squaredDistance(offset, {}) + 2 * along * along;
        const Rect flag = Rect::of(spot + offset * step, {}).centred(size);
        if ((best && cost >= least) || map.intersection(flag) != flag) return;
        if (std::ranges::any_of(taken, [&](Rect other) { return !flag.intersection(other).empty(); })) return;
        best = flag;
        least = cost;
    });
    return best;
}

bool concernsThePlayer(const World& world, const Army& army) {
    if (army.leg != Leg::Outward) return false;
    return army.target == world.current || (army.owner == world.current && !world.isSite(army.target));
}

/// `room` is how many full flags the map takes.
Detail detailOf(const World& world, const Army& army, int room) {
    const auto moving = std::ranges::count_if(world.armies, [](const Army& each) { return each.leg != Leg::Holding; });
    if (moving <= room) return Detail::Full;
    const auto urgent =
        std::ranges::count_if(world.armies, [&](const Army& each) { return concernsThePlayer(world, each); });
    if (concernsThePlayer(world, army)) return urgent <= room ? Detail::Full : Detail::Power;
    const bool aimsAtOurSite =
        army.leg == Leg::Outward && world.isSite(army.target) && world.siteAt(army.target).holder == world.current;
    return moving <= 6 * room || army.owner == world.current || aimsAtOurSite ? Detail::Power : Detail::Dot;
}

engine::Size flagSizeOf(Detail detail, common::Scale u) {
    if (detail == Detail::Dot) return {u(9), u(9)};
    return detail == Detail::Power ? engine::Size{u(28), u(15)} : engine::Size{u(58), u(28)};
}

/// It keeps off the pictures too if it can, and shows less rather than cover a number.
void placeFlag(Marker& marker, const Layout& layout, common::Scale u, std::vector<Rect> numbers) {
    std::vector<Rect> all = numbers;
    all.insert(all.end(), layout.places.begin(), layout.places.end());
    for (; marker.detail != Detail::Dot; marker.detail = marker.detail == Detail::Full ? Detail::Power : Detail::Dot) {
        const engine::Size size = flagSizeOf(marker.detail, u);
        auto flag = freePlaceFor(size, marker, layout.map, all, u(4));
        if (!flag) flag = freePlaceFor(size, marker, layout.map, numbers, u(4));
        if (!flag) continue;
        marker.flag = *flag;
        return;
    }
    marker.flag = freePlaceFor(flagSizeOf(Detail::Dot, u), marker, layout.map, numbers, u(4)).value_or(Rect{});
}

}  // namespace

double Road::length() const {
    return std::max(1.0, std::sqrt(squaredDistance(from, to)));
}

Point Road::at(double share) const {
    const Point way = to - from;
    const double aside = lane / length();
    return from +
           Point{static_cast<int>(way.x * share - way.y * aside), static_cast<int>(way.y * share + way.x * aside)};
}

void Road::draw(engine::Canvas& canvas, common::Scale u, double start, double end, engine::Color color) const {
    const int dots = std::max(1, static_cast<int>(length()) / u(10));
    for (int dot = static_cast<int>(end * dots); dot > start * dots; --dot)
        canvas.fillRounded(Rect::of(at(1.0 * dot / dots), {}).inset(-u(2)), u(2), color);
}

Road roadBetween(const Layout& layout, Place from, Place to, int lane) {
    return {layout.places[from].centre(), layout.places[to].centre(), lane};
}

std::vector<Marker> markersOf(const Layout& layout, common::Scale u, const World& world,
                              std::span<const double> leagues, std::optional<std::vector<Rect>> taken) {
    const int room = layout.map.size().area() / (u(world.seats() > 4 ? 220 : 170) * u(170));
    std::vector<Marker> markers;
    for (std::size_t index = 0; index < world.armies.size(); ++index) {
        const Army& army = world.armies[index];
        if (army.leg == Leg::Holding || army.troops.total() == 0 || !world.villages[army.owner].stands()) continue;
        const bool outward = army.leg == Leg::Outward;
        Marker marker{static_cast<int>(index), outward ? roadBetween(layout, army.owner, army.target, u(7))
                                                       : roadBetween(layout, army.target, army.owner, u(7))};
        const double fromHome = leagues[index] / world.leaguesBetween(army.owner, army.target);
        // It stands outside the gates, where it hides no village.
        const double margin = std::min(0.35, 0.7 * layout.places[0].w / marker.road.length());
        marker.share = std::clamp(outward ? fromHome : 1 - fromHome, margin, 1 - margin);
        marker.detail = detailOf(world, army, room);
        marker.flag = Rect::of(marker.road.at(marker.share), {}).centred(flagSizeOf(marker.detail, u));
        if (taken) placeFlag(marker, layout, u, *taken);
        if (taken) taken->push_back(marker.flag);
        markers.push_back(marker);
    }
    return markers;
}

void drawFlag(engine::Canvas& canvas, const common::Style& style, const World& world, const Marker& marker,
              const Fate& fate) {
    using engine::Align;
    using engine::Weight;
    const auto& [palette, u] = style;
    const Army& army = world.armies[marker.army];
    const engine::Color color = colorOf(world, army.owner);
    const bool outward = army.leg == Leg::Outward;
    const int radius = std::min(u(6), marker.flag.h / 2);
    canvas.fillRounded(marker.flag, radius, outward ? color : palette.background);
    if (!outward) canvas.outline(marker.flag, radius, u(1), color);
    if (marker.detail == Detail::Dot) return;
    const engine::Color ink = outward ? palette.background : color;
    const std::string power = std::to_string(powerOf(army.troops));
    if (marker.detail == Detail::Power)
        return drawText(canvas, power, marker.flag, {u(10.5), ink, Weight::Bold, Align::Centre});
    Rect flag = marker.flag.inset(u(3), u(1));
    if (fate.end != Fate::End::None) {
        const common::Placeholder round{"round", fate.round};
        drawText(canvas, fate.end == Fate::End::FallsOnTheRoad ? tr("doomed") : tr("round {round}", {round}),
                 flag.cutBottom(u(12)), {u(10.5), ink, Weight::Regular, Align::Centre});
    }
    const Troop slowest =
        *std::ranges::find_if(kTroops, [&](Troop troop) { return factsOf(troop).speed == speedOf(army.troops); });
    const Rect emblem = flag.cutLeft(u(16));
    canvas.fillRounded(emblem, u(4), palette.background);
    drawPicture(canvas, slowest, emblem, u(13));
    drawText(canvas, power, flag, {u(12), ink, Weight::Bold, Align::Centre});
}

}  // namespace village
