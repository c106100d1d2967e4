#include "game/village/view/army_markers.hpp"

#include "game/village/view/sprites.hpp"
#include "game/village/view/wording.hpp"

namespace village {
namespace {

using engine::Point;
using engine::Rect;

/// Slides it along its road to where it covers least.
Rect placeFlag(const Marker& marker, engine::Size size, std::span<const Rect> taken) {
    constexpr int kSlides = 8;
    constexpr double kSlide = 0.04;
    Rect best;
    std::optional<int> least;
    for (int turn = 0; turn <= 2 * kSlides; ++turn) {
        const int slides = turn % 2 == 0 ? -turn / 2 : (turn + 1) / 2;
        const Rect flag =
            Rect::of(marker.road.at(std::clamp(marker.share + kSlide * slides, 0.05, 0.95)), {}).centred(size);
        int covered = turn * size.area() / 100;
        for (const Rect other : taken) {
            if (const Rect both = flag.intersection(other); !both.empty()) covered += both.size().area();
        }
        if (least && covered >= *least) continue;
        least = covered;
        best = flag;
    }
    return best;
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

void Road::draw(engine::Canvas& canvas, common::Scale u, double start, engine::Color color) const {
    const int dots = std::max(1, static_cast<int>(length()) / u(10));
    for (int dot = dots; dot > start * dots; --dot)
        canvas.fillRounded(Rect::of(at(1.0 * dot / dots), {}).inset(-u(2)), u(2), color);
}

Road roadBetween(const Layout& layout, Place from, Place to, int lane) {
    return {layout.places[from].centre(), layout.places[to].centre(), lane};
}

std::vector<Marker> markersOf(const Layout& layout, common::Scale u, const World& world,
                              std::span<const double> leagues, std::vector<Rect> taken) {
    const bool crowded = world.places() > 4 && layout.map.w < u(520);
    const bool resting = std::ranges::equal(leagues, world.armies, {}, {}, &Army::leagues);
    std::vector<Marker> markers;
    for (std::size_t index = 0; index < world.armies.size(); ++index) {
        const Army& army = world.armies[index];
        if (army.leg == Leg::Holding) continue;
        const bool outward = army.leg == Leg::Outward;
        Marker marker{&army, outward ? roadBetween(layout, army.owner, army.target, u(7))
                                     : roadBetween(layout, army.target, army.owner, u(7))};
        const double fromHome = leagues[index] / world.leaguesBetween(army.owner, army.target);
        // It stands outside the gates, where it hides no village.
        const double margin = std::min(0.35, 0.7 * layout.places[0].w / marker.road.length());
        marker.share = std::lerp(margin, 1 - margin, outward ? fromHome : 1 - fromHome);
        const bool matters =
            outward && (army.target == world.current || (army.owner == world.current && !world.isSite(army.target)));
        marker.brief = crowded && !matters;
        const engine::Size size = marker.brief ? engine::Size{u(26), u(15)} : engine::Size{u(58), u(28)};
        marker.flag = placeFlag(marker, size, resting ? std::span<const Rect>(taken) : std::span<const Rect>());
        taken.push_back(marker.flag);
        markers.push_back(marker);
    }
    return markers;
}

void drawFlag(engine::Canvas& canvas, const common::Style& style, const World& world, const Marker& marker) {
    using engine::Align;
    using engine::Weight;
    const auto& [palette, u] = style;
    const Army& army = *marker.army;
    const engine::Color color = colorOf(world, army.owner);
    const bool outward = army.leg == Leg::Outward;
    canvas.fillRounded(marker.flag, u(6), outward ? color : palette.background);
    if (!outward) canvas.outline(marker.flag, u(6), u(1), color);
    const engine::Color ink = outward ? palette.background : color;
    const std::string power = std::to_string(powerOf(army.troops));
    if (marker.brief) return drawText(canvas, power, marker.flag, {u(10.5), ink, Weight::Bold, Align::Centre});
    Rect flag = marker.flag.inset(u(3), u(1));
    drawText(canvas, tr("round {round}", {{"round", world.arrivalOf(army)}}), flag.cutBottom(u(12)),
             {u(10.5), ink, Weight::Regular, Align::Centre});
    const Troop slowest =
        *std::ranges::find_if(kTroops, [&](Troop troop) { return factsOf(troop).speed == speedOf(army.troops); });
    const Rect emblem = flag.cutLeft(u(16));
    canvas.fillRounded(emblem, u(4), palette.background);
    drawPicture(canvas, slowest, emblem, u(13));
    drawText(canvas, power, flag, {u(12), ink, Weight::Bold, Align::Centre});
}

}  // namespace village
