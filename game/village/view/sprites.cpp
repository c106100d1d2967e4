#include "game/village/view/sprites.hpp"

#include "village_view_assets.hpp"

namespace village {

void drawScenery(engine::Canvas& canvas, Scenery scenery, engine::Rect square, engine::Color tint) {
    static const engine::SpriteSheet kSheet(std::string(assets::kVillageMap), {4, 3});
    static const engine::SpriteSheet kLand(std::string(assets::kVillageLand), {4, 2});
    const int side = std::min(square.w, kLargestScenery);
    const int ofLand = static_cast<int>(scenery) - static_cast<int>(Scenery::RuinedFence);
    canvas.sprite(ofLand < 0 ? kSheet : kLand, ofLand < 0 ? static_cast<int>(scenery) : ofLand,
                  square.centred({side, side}), tint);
}

void drawPicture(engine::Canvas& canvas, Picture picture, engine::Rect area, int side) {
    static const engine::SpriteSheet kSheet(std::string(assets::kVillageIcons), {5, 3});
    if (const auto* scenery = std::get_if<Scenery>(&picture))
        return drawScenery(canvas, *scenery, area.centred({side, side}));
    constexpr std::array kFirstOfKind{0, 3, 6, 12};
    const int index =
        kFirstOfKind[picture.index()] + std::visit([](auto value) { return static_cast<int>(value); }, picture);
    canvas.sprite(kSheet, index, area.centred({side, side}));
}

void drawVillage(engine::Canvas& canvas, const Village& village, int round, engine::Rect square) {
    using engine::Point;
    if (!village.stands()) return drawScenery(canvas, Scenery::Ruin, square);
    const auto moved = [&](Point by) { return engine::Rect::of(square.origin() + by, square.size()); };
    int levels = 0;
    for (const Building building : village.buildings) levels += building.level;
    const int growth = std::clamp((levels - 3) / 4, 0, static_cast<int>(Scenery::Castle));
    drawScenery(canvas, Scenery::Banner, moved({0, square.h * (3 - growth) / 12 - square.h / 14}), colorOf(village));
    drawScenery(canvas, static_cast<Scenery>(growth), square);
    drawScenery(canvas, pictureOfWalls(wallsIn(round, village.walls)), square);
    constexpr std::array kFires{Point{2, 1}, Point{-2, 1}, Point{0, -1}};  // in tenths of the square
    for (int fire = 0; fire < firesIn(village); ++fire)
        drawScenery(canvas, Scenery::Flame, moved(kFires[fire] * (square.w / 10)));
}

Scenery pictureOfWalls(int strength) {
    if (strength >= wallsIn(1, 2)) return Scenery::ToweredWall;
    if (strength > wallsIn(1)) return Scenery::StoneWall;
    if (strength >= 110) return Scenery::Palisade;
    return strength >= 65 ? Scenery::BrokenPalisade : Scenery::RuinedFence;
}

int firesIn(const Village& village) {
    return std::max(0, 3 - (village.health - 1) * 5 / kVillageHealth);
}

void drawPlace(engine::Canvas& canvas, const World& world, Place place, engine::Rect square) {
    if (!world.isSite(place)) return drawVillage(canvas, world.villages[place], world.round, square);
    const Site& site = world.siteAt(place);
    if (site.holder)
        drawScenery(canvas, Scenery::Banner, {square.x, square.y - square.h / 10, square.w, square.h},
                    colorOf(world, site.holder));
    drawScenery(canvas, site.kind == SiteKind::Camp ? Scenery::Camp : Scenery::Outpost, square);
}

engine::Color colorOf(const World& world, std::optional<Seat> seat) {
    constexpr engine::Color kNobodys{205, 190, 160};
    return seat ? colorOf(world.villages[*seat]) : kNobodys;
}

engine::Color colorOf(const Village& village) {
    constexpr std::array<engine::Color, kMostPlayers> kColors{{{108, 182, 255},
                                                               {255, 112, 106},
                                                               {255, 222, 92},
                                                               {111, 224, 138},
                                                               {184, 146, 255},
                                                               {255, 162, 72},
                                                               {255, 158, 216},
                                                               {236, 240, 246}}};
    return kColors[static_cast<int>(village.owner.colour)];
}

}  // namespace village
