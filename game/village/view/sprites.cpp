#include "game/village/view/sprites.hpp"

#include "village_view_assets.hpp"

namespace village {

void drawScenery(engine::Canvas& canvas, Scenery scenery, engine::Rect square, engine::Color tint) {
    static const engine::SpriteSheet kSheet(std::string(assets::kVillageMap), {4, 2});
    canvas.sprite(kSheet, static_cast<int>(scenery), square, tint);
}

void drawPicture(engine::Canvas& canvas, Picture picture, engine::Rect area, int side) {
    static const engine::SpriteSheet kSheet(std::string(assets::kVillageIcons), {5, 3});
    constexpr std::array kFirstOfKind{0, 3, 6, 12};
    const int index =
        kFirstOfKind[picture.index()] + std::visit([](auto value) { return static_cast<int>(value); }, picture);
    canvas.sprite(kSheet, index, area.centred({side, side}));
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
