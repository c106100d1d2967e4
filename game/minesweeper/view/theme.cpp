#include "game/minesweeper/view/theme.hpp"

#include "mines_view_assets.hpp"

namespace mines {
namespace {

common::Palette paletteOf(const engine::SpriteSheet& sheet) {
    constexpr int kPatch = 5;
    const engine::SurfaceHandle image = sheet.rasterise(3 * kPatch);
    const engine::Rect patches = sheet.place(static_cast<int>(Tile::Palette), 3 * kPatch);
    const auto patch = [&](int index) {
        const engine::Rect area{patches.x + index % 3 * kPatch, patches.y + index / 3 * kPatch, kPatch, kPatch};
        engine::Color color;
        SDL_GetRGB(*engine::pixelAt(*image, area.centre()), image->format, &color.r, &color.g, &color.b);
        return color;
    };
    return {patch(0), patch(1), patch(2), patch(3), patch(4), patch(5), patch(6), patch(7), patch(8)};
}

}  // namespace

Theme::Theme(std::string file) : sheet_(std::move(file), {6, 3}), palette_(paletteOf(sheet_)) {}

Theme Theme::standard() {
    return Theme(std::string(assets::kDarkTheme));
}

}  // namespace mines
