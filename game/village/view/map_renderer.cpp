#include "game/village/view/map_renderer.hpp"

#include "engine/core/random.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/village/view/army_markers.hpp"
#include "game/village/view/sprites.hpp"

namespace village {
namespace {

using engine::Canvas;
using engine::Point;
using engine::Rect;
using engine::Weight;

void drawLand(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    canvas.fillRounded(layout.map, style.scale(8), kMeadow);
    const int side = layout.places[0].w;
    const Rect room = layout.map.inset(side / 3);
    engine::Random random(world.seed);
    for (int wood = 0; wood < 26 && !room.empty(); ++wood) {
        const Point at = room.origin() + Point{random.below(room.w), random.below(room.h)};
        if (std::ranges::none_of(layout.places,
                                 [&](Rect square) { return kingDistance(at, square.centre()) < square.w; }))
            drawScenery(canvas, Scenery::Trees, Rect::of(at, {}).centred({side, side}));
    }
}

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

/// `taken` is kept free for what is drawn afterwards. There is none during a march.
void drawWorld(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world,
               std::span<const double> leagues, std::optional<std::vector<Rect>> taken) {
    if (taken) {
        taken->insert(taken->end(), layout.labels.begin(), layout.labels.end());
        taken->insert(taken->end(), layout.places.begin(), layout.places.end());
    }
    const auto markers = markersOf(layout, style.scale, world, leagues, std::move(taken));
    for (const Marker& marker : markers) {
        if (marker.detail == Detail::Dot) continue;
        marker.road.draw(canvas, style.scale, marker.share,
                         colorOf(world, marker.army->owner).faded(marker.army->leg == Leg::Outward ? 0.9F : 0.35F));
    }
    for (Place place = 0; place < world.places(); ++place) drawPlace(canvas, world, place, layout.places[place]);
    for (Place place = 0; place < world.places(); ++place)
        (world.isSite(place) ? drawSiteLabel : drawVillageLabel)(canvas, style, layout.labels[place], world, place);
    for (const Marker& marker : markers) drawFlag(canvas, style, world, marker);
}

}  // namespace

void drawMap(Canvas& canvas, const common::Style& style, const Layout& layout, const World& world,
             std::optional<Place> target) {
    const auto& [palette, u] = style;
    canvas.clip(layout.map);
    drawLand(canvas, style, layout, world);
    if (target) {
        roadBetween(layout, world.current, *target).draw(canvas, u, 0, palette.text.faded(0.3F));
        canvas.outline(layout.places[*target].inset(-u(2)), u(10), u(2), palette.text);
    }
    std::vector<Rect> badges;
    std::vector<Seat> attackers;
    for (const News& news : world.news) {
        if (news.turn <= world.mine().lastTurn || !news.isBattle()) continue;
        const int aside = news.what == Happening::Clash ? 0 : layout.places[news.target].w / 2;
        badges.push_back(Rect::of(sceneOf(layout, news) - Point{aside, 0}, {}).inset(-u(9)));
        attackers.push_back(news.actor);
    }
    std::vector<double> leagues;
    leagues.reserve(world.armies.size());
    for (const Army& army : world.armies) leagues.push_back(army.leagues);
    drawWorld(canvas, style, layout, world, leagues, badges);
    for (std::size_t index = 0; index < badges.size(); ++index) {
        canvas.fillRounded(badges[index], u(9), palette.background);
        canvas.outline(badges[index], u(9), u(1.5), colorOf(world, attackers[index]));
        drawPicture(canvas, Scenery::Flash, badges[index], u(16));
    }
    canvas.unclip();
}

void drawMap(Canvas& canvas, const common::Style& style, const Layout& layout, const Show& show) {
    const Act& act = show.act();
    canvas.clip(layout.map);
    drawLand(canvas, style, layout, act.stage);
    std::vector<double> leagues = act.leagues;
    for (std::size_t army = 0; army < leagues.size() && act.kind == Act::Kind::March; ++army)
        leagues[army] = std::lerp(1.0 * act.stage.armies[army].leagues, leagues[army], 1.0 * show.progress());
    if (act.kind == Act::Kind::March) {
        drawWorld(canvas, style, layout, act.stage, leagues, std::nullopt);
    } else {
        const Rect scene = Rect::of(sceneOf(layout, act.news), {});
        drawWorld(canvas, style, layout, act.stage, leagues, std::vector{scene.inset(-style.scale(24))});
        const bool strikes = static_cast<int>(show.progress() * static_cast<float>(act.steps())) % 12 < 6;
        drawPicture(canvas, Scenery::Flash, scene, style.scale(strikes ? 48 : 38));
        drawPicture(canvas, Emblem::Swords, scene, style.scale(24));
    }
    canvas.unclip();
}

}  // namespace village
