#include "game/village/view/map_renderer.hpp"

#include "game/village/view/army_markers.hpp"
#include "game/village/view/land.hpp"
#include "game/village/view/sprites.hpp"

namespace village {
namespace {

using engine::Canvas;
using engine::Point;
using engine::Rect;
using engine::Weight;

void drawSiteLabel(Canvas& canvas, const common::Style& style, Rect label, const World& world, Place place) {
    const auto& [palette, u] = style;
    const auto holder = world.siteAt(place).holder;
    canvas.fillRounded(label, u(4), palette.background.faded(0.85F));
    if (holder) canvas.outline(label, u(4), u(1), colorOf(world, holder));
    drawPicture(canvas, Emblem::Shield, label.cutLeft(u(12)), u(9));
    drawText(canvas, std::to_string(powerOf(world.defendersOf(place))), label, {u(10), colorOf(world, holder)});
}

void drawVillageLabel(Canvas& canvas, const common::Style& style, Rect label, const World& world, Seat seat) {
    const auto& [palette, u] = style;
    const Village& village = world.villages[seat];
    const bool ours = seat == world.current && village.stands();
    canvas.fillRounded(label, u(6), ours ? colorOf(village) : palette.background.faded(0.8F));
    const engine::Color ink = village.stands() ? colorOf(village) : palette.muted;
    drawText(canvas, village.owner.name, (village.stands() ? label.cutTop(u(16)) : label).inset(u(3), 0),
             {u(12), ours ? palette.background : ink, Weight::Bold, engine::Align::Centre});
    if (!village.stands()) return;
    label = label.inset(u(2), 0).cutTop(u(14));
    canvas.fillRounded(label, u(4), palette.background);
    const Rect bar = label.cutLeft(u(40)).inset(u(2), u(1));
    canvas.fill(bar, palette.panel);
    canvas.fill({bar.x, bar.y, std::max(1, bar.w * village.health / kVillageHealth), bar.h},
                (firesIn(village) == 0 ? palette.good : palette.bad).faded(0.45F));
    drawText(canvas, std::to_string(village.health), bar,
             {u(10.5), palette.text, Weight::Regular, engine::Align::Centre});
    drawPicture(canvas, Emblem::Shield, label.cutLeft(u(13)), u(11));
    drawText(canvas, std::to_string(village.defenceIn(world.round)), label, {u(11), palette.text});
}

Point sceneOf(const Layout& layout, const News& news) {
    return news.what == Happening::Clash ? layout.pointOf(news.at) : layout.places[news.target].centre();
}

/// How much of its road an army is set to cover.
double reachOf(const Layout& layout, const Marker& marker, const Fate& fate) {
    if (fate.end != Fate::End::FallsOnTheRoad) return 1;
    return std::sqrt(squaredDistance(layout.pointOf(fate.clash->at), marker.road.from)) / marker.road.length();
}

/// The labels come last, so that no flag that marches past covers a number.
void drawWorld(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world,
               std::span<const Marker> markers, const Outlook& outlook) {
    for (const Marker& marker : markers) {
        if (marker.detail == Detail::Dot) continue;
        const Army& army = world.armies[marker.army];
        marker.road.draw(canvas, style.scale, marker.share, reachOf(layout, marker, outlook[marker.army]),
                         colorOf(world, army.owner).faded(army.leg == Leg::Outward ? 0.9F : 0.35F));
    }
    for (Place place = 0; place < world.places(); ++place) drawPlace(canvas, world, place, layout.places[place]);
    for (const Marker& marker : markers) {
        if (!marker.flag.empty()) drawFlag(canvas, style, world, marker, outlook[marker.army]);
    }
    for (Place place = 0; place < world.places(); ++place)
        (world.isSite(place) ? drawSiteLabel : drawVillageLabel)(canvas, style, layout.labels[place], world, place);
}

}  // namespace

void drawMap(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world,
             std::optional<Place> target) {
    const auto& [palette, u] = style;
    canvas.clip(layout.map);
    drawLand(canvas, style, layout, world);
    if (target) {
        roadBetween(layout, world.current, *target).draw(canvas, u, 0, 1, palette.text.faded(0.3F));
        canvas.outline(layout.places[*target].inset(-u(2)), u(10), u(2), palette.text);
    }
    std::vector<std::pair<Rect, Seat>> signs;
    for (const News& news : world.news) {
        if (news.turn <= world.mine().lastTurn || !news.isBattle()) continue;
        const int aside = news.what == Happening::Clash ? 0 : layout.places[news.target].w / 2;
        const Rect badge = Rect::of(sceneOf(layout, news) - Point{aside, 0}, {}).inset(-u(9));
        if (std::ranges::any_of(layout.labels, [&](Rect label) { return label.contains(badge.centre()); })) continue;
        signs.emplace_back(badge, news.actor);
    }
    std::vector<Rect> taken = layout.labels;
    for (const auto& [badge, attacker] : signs) {
        canvas.fillRounded(badge, u(9), palette.background);
        canvas.outline(badge, u(9), u(1.5), colorOf(world, attacker));
        drawPicture(canvas, Scenery::Flash, badge, u(16));
        taken.push_back(badge);
    }
    drawWorld(canvas, style, layout, world, markersOf(layout, u, world, leaguesIn(world), taken), outlookOf(world));
    canvas.unclip();
}

void drawMap(Canvas& canvas, const common::Style& style, const Layout& layout, const Show& show) {
    const Act& act = show.act();
    canvas.clip(layout.map);
    drawLand(canvas, style, layout, act.stage);
    const World& world = show.world();
    const auto markers = markersOf(layout, style.scale, world, show.leagues(), std::nullopt);
    drawWorld(canvas, style, layout, world, markers, Outlook(world.armies.size()));
    if (act.kind != Act::Kind::March && show.progress() < Show::kDecision) {
        const Rect scene = Rect::of(sceneOf(layout, act.news), {});
        const bool strikes = static_cast<int>(show.progress() * static_cast<float>(act.steps())) % 12 < 6;
        drawPicture(canvas, Scenery::Flash, scene, style.scale(strikes ? 48 : 38));
        drawPicture(canvas, Emblem::Swords, scene, style.scale(24));
    }
    canvas.unclip();
}

}  // namespace village
