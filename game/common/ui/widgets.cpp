#include "game/common/ui/widgets.hpp"

#include "common_ui_assets.hpp"

namespace common {

using engine::Align;
using engine::Canvas;
using engine::Rect;
using engine::TextStyle;

namespace {

const engine::SpriteSheet& iconSheet() {
    static const engine::SpriteSheet kSheet(std::string(assets::kIcons), {13, 1});
    return kSheet;
}

}  // namespace

void drawArrowPointer(Canvas& canvas, const Style& style, engine::Point tip) {
    const int side = style.scale(22);
    canvas.sprite(iconSheet(), static_cast<int>(Icon::Pointer), {tip.x - side / 16, tip.y - side / 16, side, side});
}

void drawIcon(Canvas& canvas, const Style& style, Icon icon, Rect area, engine::Color color) {
    const int side = style.scale(18);
    canvas.sprite(iconSheet(), static_cast<int>(icon), area.centred({side, side}), color);
}

void drawPlate(Canvas& canvas, const Style& style, Rect area, ButtonState state) {
    const bool lit = state == ButtonState::Hovered || state == ButtonState::Pressed;
    if (state == ButtonState::Pressed) area = area.inset(style.scale(1));
    canvas.fillRounded(area, style.scale(8), lit ? style.palette.highlight : style.palette.panel);
}

void drawButton(Canvas& canvas, const Style& style, Rect area, ButtonFace face, ButtonState state) {
    const auto& [palette, u] = style;
    drawPlate(canvas, style, area, state);
    const engine::Color ink = state == ButtonState::Disabled ? palette.muted.faded(0.6F) : palette.text;
    if (face.icon && face.label.empty() && face.key.empty()) return drawIcon(canvas, style, *face.icon, area, ink);

    area = area.inset(u(11), 0);
    if (face.icon && face.label.empty()) {
        drawIcon(canvas, style, *face.icon, area.cutLeft(u(18)), ink);
    } else if (face.icon) {
        drawIcon(canvas, style, *face.icon, area.cutRight(u(18)), palette.muted);
    }
    if (!face.key.empty()) {
        const TextStyle key{u(11), palette.muted, engine::Weight::Regular, Align::Right};
        drawText(canvas, face.key, area.cutRight(textWidth(canvas, face.key, key) + u(4)), key);
    }
    const bool alone = face.key.empty() && !face.icon;
    drawText(canvas, face.label, area, {u(15), ink, engine::Weight::Regular, alone ? Align::Centre : Align::Left});
}

void drawTable(Canvas& canvas, const Style& style, Rect area, std::span<const TableRow> rows) {
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(8), palette.panel);
    area = area.inset(u(14), u(8));
    const int pitch = std::min(u(u.upright() ? 64 : 44), area.h / static_cast<int>(rows.size()));
    for (const auto& [term, text] : rows) {
        Rect row = area.cutTop(pitch);
        drawParagraph(canvas, term, row.cutLeft(u(u.upright() ? 116 : 176)),
                      {u(14.5), palette.accent, engine::Weight::Bold});
        row.cutLeft(u(10));
        drawParagraph(canvas, text, row, {u(14.5), palette.text});
    }
}

}  // namespace common
