#include "game/common/ui/widgets.hpp"

#include "common_ui_assets.hpp"
#include "game/common/ui/spoken_controls.hpp"

namespace common {

using engine::Align;
using engine::Canvas;
using engine::Rect;
using engine::TextStyle;

namespace {

const engine::SpriteSheet& iconSheet() {
    static const engine::SpriteSheet kSheet(std::string(assets::kIcons), {15, 1});
    return kSheet;
}

}  // namespace

void drawArrowPointer(Canvas& canvas, const Style& style, engine::Point tip) {
    const int side = style.scale(22);
    canvas.sprite(iconSheet(), static_cast<int>(Icon::Pointer), {tip.x - side / 16, tip.y - side / 16, side, side});
}

void drawIcon(Canvas& canvas, const Style& style, Icon icon, Rect area, engine::Color color) {
    drawIcon(canvas, style, icon, area, color, 18);
}

void drawIcon(Canvas& canvas, const Style& style, Icon icon, Rect area, engine::Color color, int units) {
    const int side = style.scale(units);
    drawIconIn(canvas, icon, area.centred({side, side}), color);
}

void drawIconIn(Canvas& canvas, Icon icon, Rect square, engine::Color color) {
    canvas.sprite(iconSheet(), static_cast<int>(icon), square, color);
}

void drawBevel(Canvas& canvas, Rect area, int width, Relief relief) {
    constexpr engine::Color kShade{0x80, 0x80, 0x80};
    const engine::Color topLeft = relief == Relief::Raised ? engine::kWhite : kShade;
    const engine::Color bottomRight = relief == Relief::Raised ? kShade : engine::kWhite;
    for (int ring = 0; ring < width; ++ring, area = area.inset(1)) {
        canvas.fill({area.x, area.y, area.w - 1, 1}, topLeft);
        canvas.fill({area.x, area.y, 1, area.h - 1}, topLeft);
        canvas.fill({area.x, area.bottom() - 1, area.w, 1}, bottomRight);
        canvas.fill({area.right() - 1, area.y, 1, area.h}, bottomRight);
    }
}

void drawPanel(Canvas& canvas, const Style& style, Rect area) {
    const auto& [palette, u] = style;
    if (palette.finish == Finish::Rounded) return canvas.fillRounded(area, u(10), palette.panel);
    canvas.fill(area, palette.panel);
    drawBevel(canvas, area, u(2), Relief::Sunken);
}

void drawWell(Canvas& canvas, const Style& style, Rect area) {
    const auto& [palette, u] = style;
    if (palette.finish == Finish::Rounded) return canvas.fillRounded(area, u(7), palette.background);
    canvas.fill(area, palette.highlight);
    drawBevel(canvas, area, u(1), Relief::Sunken);
}

namespace {

/// `ground` is its colour while it is left alone.
void drawClickable(Canvas& canvas, const Style& style, Rect area, ButtonState state, engine::Color ground) {
    const auto& [palette, u] = style;
    const bool lit = state == ButtonState::Hovered || state == ButtonState::Pressed;
    if (palette.finish == Finish::Bevelled) {
        canvas.fill(area, ground);
        if (lit) canvas.fill(area, engine::kWhite.faded(0.25F));
        return drawBevel(canvas, area, u(2), state == ButtonState::Pressed ? Relief::Sunken : Relief::Raised);
    }
    if (state == ButtonState::Pressed) area = area.inset(u(1));
    canvas.fillRounded(area, u(8), ground);
    if (lit) canvas.fillRounded(area, u(8), palette.text.faded(0.12F));
    canvas.outline(area, u(8), u(1), palette.muted.faded(state == ButtonState::Disabled ? 0.15F : 0.3F));
}

engine::Color groundOf(const Palette& palette, Emphasis emphasis, ButtonState state) {
    if (emphasis == Emphasis::Main && state != ButtonState::Disabled) return palette.accent;
    if (palette.finish == Finish::Bevelled) return palette.background;
    return state == ButtonState::Disabled ? palette.highlight.faded(0.35F) : palette.highlight;
}

}  // namespace

void drawPlate(Canvas& canvas, const Style& style, Rect area, ButtonState state) {
    const Palette& palette = style.palette;
    drawClickable(canvas, style, area, state, palette.finish == Finish::Bevelled ? palette.background : palette.panel);
}

void drawButton(Canvas& canvas, const Style& style, Rect area, ButtonFace face, ButtonState state) {
    if (canvas.transcript() != nullptr) mentionButton(*canvas.transcript(), face, state);
    const engine::Unspoken unspoken(canvas.transcript());
    const auto& [palette, u] = style;
    drawClickable(canvas, style, area, state, groundOf(palette, face.emphasis, state));
    engine::Color ink = face.emphasis == Emphasis::Main ? palette.panel : palette.text;
    engine::Color faint = face.emphasis == Emphasis::Main ? palette.panel : palette.muted;
    if (state == ButtonState::Disabled) ink = faint = palette.muted.faded(0.6F);

    TextStyle label{u(15), ink, face.emphasis == Emphasis::Main ? engine::Weight::Bold : engine::Weight::Regular};
    const TextStyle key{u(11), faint, engine::Weight::Regular, Align::Right};
    area = area.inset(std::min(u(11), area.w / 9), 0);
    // The key gives way before the label has to shrink much.
    const int iconWidth = face.icon ? u(18) : 0;
    const int gap = u(4);
    const int keyWidth = textWidth(canvas, face.key, key) + gap;
    if (u.isForFingers() || textWidth(canvas, face.label, label) * 7 / 8 + keyWidth + iconWidth > area.w)
        face.key.clear();
    if (face.icon && face.label.empty() && face.key.empty()) return drawIcon(canvas, style, *face.icon, area, ink);

    if (face.icon && face.label.empty()) {
        drawIcon(canvas, style, *face.icon, area.cutLeft(iconWidth), ink);
    } else if (face.icon) {
        drawIcon(canvas, style, *face.icon, area.cutRight(iconWidth), faint);
    }
    if (!face.key.empty()) drawText(canvas, face.key, area.cutRight(keyWidth).cutRight(keyWidth - gap), key);
    if (!face.key.empty() && Scale::isLarge()) area.cutRight(u(2));
    if (face.key.empty() && !face.icon) label.align = Align::Centre;
    const bool needsTwoLines = textWidth(canvas, face.label, label) * 4 / 5 > area.w && area.h >= u(32);
    if (!needsTwoLines) return drawText(canvas, face.label, area, label);
    drawParagraph(canvas, face.label, area, label);
}

void drawTable(Canvas& canvas, const Style& style, Rect area, std::span<const TableRow> rows) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, area);
    area = area.inset(u(14), u(8));
    const int pitch = std::min(u(u.upright() ? 100 : 66), area.h / static_cast<int>(rows.size()));
    for (const auto& [term, text] : rows) {
        Rect row = area.cutTop(pitch);
        drawParagraph(canvas, term, row.cutLeft(u(u.upright() ? 116 : 176)),
                      {u(14.5), palette.accent, engine::Weight::Bold});
        row.cutLeft(u(10));
        drawParagraph(canvas, text, row, {u(14.5), palette.text});
    }
}

}  // namespace common
