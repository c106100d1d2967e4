#include "game/minesweeper/view/board/symbols.hpp"

#include <string>

#include "mines_view_assets.hpp"

namespace mines {
namespace {

const engine::SpriteSheet& hudSheet() {
    static const engine::SpriteSheet kSheet(std::string(assets::kHud), {4, 2});
    return kSheet;
}

}  // namespace

void drawFace(engine::Canvas& canvas, Face face, engine::Rect square, engine::Color tint) {
    canvas.sprite(hudSheet(), static_cast<int>(face), square, tint);
}

void drawSymbol(engine::Canvas& canvas, Symbol symbol, engine::Rect square, engine::Color color) {
    canvas.sprite(hudSheet(), static_cast<int>(symbol), square, color);
}

}  // namespace mines
