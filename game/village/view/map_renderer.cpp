#include "game/village/view/map_renderer.hpp"

#include "engine/core/random.hpp"
#include "game/village/view/sprites.hpp"
#include "game/village/view/wording.hpp"

namespace village {
namespace {

using engine::Canvas;
using engine::Point;
using engine::Rect;
using engine::Weight;

constexpr engine::Color kMeadow{26, 41, 34};

/// A road between two villages. Traffic keeps to its right, so that armies pass each other.
struct Road {
    Point at(double share) const {
        const Point way = to - from;
        const double aside = lane / std::max(1.0, std::hypot(way.x, way.y));
        return from +
               Point{static_cast<int>(way.x * share - way.y * aside), static_cast<int>(way.y * share + way.x * aside)};
    }

    void draw(Canvas& canvas, common::Scale u, double start, engine::Color color) const {
        const int dots = std::max(1, static_cast<int>(std::sqrt(squaredDistance(from, to))) / u(10));
        for (int dot = dots; dot > start * dots; --dot)
            canvas.fillRounded(Rect::of(at(1.0 * dot / dots), {}).inset(-u(2)), u(2), color);
    }

    Point from;
    Point to;
    int lane = 0;
};

Point gateOf(const Layout& layout, Seat seat) {
    const Rect square = layout.villages[seat];
    return square.centre() + Point{0, square.h / 4};
}

void drawLand(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    canvas.fillRounded(layout.map, style.scale(8), kMeadow);
    const int side = layout.villages[0].w;
    const Rect room = layout.map.inset(side / 3);
    engine::Random random(world.seed);
    for (int wood = 0; wood < 26 && !room.empty(); ++wood) {
        const Point at = room.origin() + Point{random.below(room.w), random.below(room.h)};
        if (std::ranges::none_of(layout.villages,
                                 [&](Rect square) { return kingDistance(at, square.centre()) < side; }))
            drawScenery(canvas, Scenery::Trees, Rect::of(at, {}).centred({side, side}));
    }
}

void drawHomestead(Canvas& canvas, Rect square, const Village& village) {
    if (!village.stands()) return drawScenery(canvas, Scenery::Ruin, square);
    int levels = 0;
    for (const Building building : village.buildings) levels += building.level;
    const int growth = std::clamp((levels - 3) / 4, 0, static_cast<int>(Scenery::Castle));
    const int lift = square.h * (growth - 3) / 12;
    drawScenery(canvas, Scenery::Banner, Rect::of(square.origin() - Point{0, lift + square.h / 14}, square.size()),
                colorOf(village));
    drawScenery(canvas, static_cast<Scenery>(growth), square);
    constexpr std::array kFires{Point{2, 1}, Point{-2, 1}, Point{0, -1}};  // in tenths of the square
    for (int fire = 0; fire < std::ssize(kFires) && village.health < kVillageHealth * (3 - fire) / 3; ++fire)
        drawScenery(canvas, Scenery::Flame, Rect::of(square.origin() + kFires[fire] * (square.w / 10), square.size()));
}

Rect labelUnder(Rect square, common::Scale u) {
    return Rect{square.centre().x, square.bottom() + u(14)}.centred({u(84), u(32)});
}

void drawLabel(Canvas& canvas, const common::Style& style, Rect square, const World& world, Seat seat) {
    const auto& [palette, u] = style;
    const Village& village = world.villages[seat];
    Rect label = labelUnder(square, u);
    const bool ours = seat == world.current;
    canvas.fillRounded(label, u(6), ours ? colorOf(village) : palette.background.faded(0.8F));
    const engine::Color ink = village.stands() ? colorOf(village) : palette.muted;
    drawText(canvas, village.owner.name, (village.stands() ? label.cutTop(u(16)) : label).inset(u(3), 0),
             {u(12), ours ? palette.background : ink, Weight::Bold, engine::Align::Centre});
    if (!village.stands()) return;
    label = label.inset(u(2), 0).cutTop(u(14));
    canvas.fillRounded(label, u(4), palette.background);
    Rect bar = label.cutLeft(u(38)).inset(u(4), u(4));
    canvas.fill(bar, palette.highlight);
    canvas.fill(bar.cutLeft(std::max(1, bar.w * village.health / kVillageHealth)),
                2 * village.health > kVillageHealth ? palette.good : palette.bad);
    drawPicture(canvas, Emblem::Shield, label.cutLeft(u(13)), u(11));
    drawText(canvas, std::to_string(defenceOf(village.garrison, world.round)), label, {u(11), palette.text});
}

void drawAftermath(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    for (const News& news : world.news) {
        if (news.turn <= world.mine().lastTurn || (news.what != Happening::Battle && news.what != Happening::Destroyed))
            continue;
        const Rect square = layout.villages[news.target];
        const Rect badge = Rect{square.x + square.w / 8, square.y + square.h / 4}.inset(-style.scale(12));
        canvas.fillRounded(badge, badge.w / 2, style.palette.background);
        canvas.outline(badge, badge.w / 2, style.scale(1.5), colorOf(world.villages[news.actor]));
        drawPicture(canvas, Emblem::Swords, badge, style.scale(15));
    }
}

struct Column {
    Road road;
    double share = 0;
};

Column columnOf(const Layout& layout, const World& world, const Army& army, float marching, int lane) {
    const int length = world.leaguesBetween(army.owner, army.target);
    const bool outward = army.leg == Leg::Outward;
    const int gone = outward ? army.leagues : length - army.leagues;
    const double now = std::lerp(1.0 * gone, 1.0 * std::min(length, gone + speedOf(army.troops)), 1.0 * marching);
    const Road road{gateOf(layout, outward ? army.owner : army.target),
                    gateOf(layout, outward ? army.target : army.owner), lane};
    // It stands outside the gates, where it hides no village.
    const double margin =
        std::min(0.4, 0.8 * layout.villages[0].w / std::max(1.0, std::sqrt(squaredDistance(road.from, road.to))));
    return {road, std::lerp(margin, 1 - margin, now / length)};
}

void drawArmies(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world, float marching) {
    const auto& [palette, u] = style;
    std::vector<Rect> placed;
    for (const Rect square : layout.villages) placed.push_back(labelUnder(square, u));
    const bool crowded = world.seats() > 4 && layout.map.w < u(520);
    for (const Army& army : world.armies) {
        const auto [road, share] = columnOf(layout, world, army, marching, u(9));
        const engine::Color color = colorOf(world.villages[army.owner]);
        const bool outward = army.leg == Leg::Outward;
        const bool brief = crowded && army.owner != world.current && army.target != world.current;
        Rect flag;
        const auto covers = [&](Rect other) { return !other.intersection(flag).empty(); };
        // It gives way towards the middle of the map, which is empty.
        for (int aside = 0; aside == 0 || (aside < 40 && std::ranges::any_of(placed, covers)); ++aside)
            flag = Rect::of(Road{road.at(share), layout.map.centre()}.at(aside / 40.0), {})
                       .centred(brief ? engine::Size{u(30), u(15)} : engine::Size{u(58), u(28)});
        placed.push_back(flag);

        canvas.fillRounded(flag, u(6), outward ? color : palette.background);
        if (!outward) canvas.outline(flag, u(6), u(1), color);
        const engine::Color ink = outward ? palette.background : color;
        if (brief) {
            drawText(canvas, engine::concat('R', world.arrivalOf(army)), flag,
                     {u(10.5), ink, Weight::Bold, engine::Align::Centre});
            continue;
        }
        flag = flag.inset(u(3), u(1));
        drawText(canvas, tr("round {round}", {{"round", world.arrivalOf(army)}}), flag.cutBottom(u(12)),
                 {u(10.5), ink, Weight::Regular, engine::Align::Centre});
        const Troop slowest =
            *std::ranges::find_if(kTroops, [&](Troop t) { return factsOf(t).speed == speedOf(army.troops); });
        const Rect emblem = flag.cutLeft(u(16));
        canvas.fillRounded(emblem, u(4), palette.background);
        drawPicture(canvas, slowest, emblem, u(13));
        drawText(canvas, std::to_string(powerOf(army.troops)), flag, {u(12), ink, Weight::Bold, engine::Align::Centre});
    }
}

}  // namespace

void drawMap(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world, MapMarks marks) {
    const auto& [palette, u] = style;
    const float marching = marks.marching.value_or(0);
    canvas.clip(layout.map);
    drawLand(canvas, style, layout, world);
    for (const Army& army : world.armies) {
        const auto [road, share] = columnOf(layout, world, army, marching, u(9));
        road.draw(canvas, u, share, colorOf(world.villages[army.owner]).faded(army.leg == Leg::Outward ? 0.9F : 0.35F));
    }
    if (marks.target) {
        Road{gateOf(layout, world.current), gateOf(layout, *marks.target)}.draw(canvas, u, 0, palette.text.faded(0.3F));
        const Rect ring = layout.villages[*marks.target];
        canvas.outline(ring, u(12), u(2), palette.text);
    }
    for (Seat seat = 0; seat < world.seats(); ++seat)
        drawHomestead(canvas, layout.villages[seat], world.villages[seat]);
    if (!marks.marching) drawAftermath(canvas, style, layout, world);
    for (Seat seat = 0; seat < world.seats(); ++seat) drawLabel(canvas, style, layout.villages[seat], world, seat);
    drawArmies(canvas, style, layout, world, marching);
    canvas.unclip();
}

}  // namespace village
