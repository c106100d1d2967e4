#include "game/minesweeper/view/game/hud_renderer.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "mines_view_assets.hpp"

namespace mines {
namespace {

using common::ButtonState;
using engine::Align;
using engine::Canvas;
using engine::Rect;
using engine::TextStyle;
using engine::Weight;

/// These follow the faces in the sheet, and are white, to be tinted.
enum class Symbol { Flag = 5, Clock, Spade };

const engine::SpriteSheet& hudSheet() {
    static const engine::SpriteSheet kSheet(std::string(assets::kHud), {4, 2});
    return kSheet;
}

/// A quieter button, with a plate only under the pointer.
void drawFlatButton(Canvas& canvas, const common::Style& style, Rect area, common::ButtonFace face, ButtonState state) {
    const auto& [palette, u] = style;
    if (state == ButtonState::Hovered || state == ButtonState::Pressed) drawPlate(canvas, style, area, state);
    const float opacity = state == ButtonState::Disabled ? 0.45F : 1.F;
    const TextStyle label{u(13), palette.text.faded(opacity), engine::Weight::Regular, Align::Centre};
    TextStyle key{u(11), palette.muted.faded(opacity), engine::Weight::Regular, Align::Centre};
    if (area.w < u(104)) {  // the key goes under the label
        area = area.centred({area.w, u(28)});
        drawText(canvas, face.key, area.cutBottom(u(13)), key);
        return drawText(canvas, face.label, area, label);
    }
    key.align = Align::Right;
    const int keyWidth = face.key.empty() ? 0 : textWidth(canvas, face.key, key) + u(6);
    area = area.centred({std::min(area.w, textWidth(canvas, face.label, label) + keyWidth), area.h});
    drawText(canvas, face.key, area.cutRight(keyWidth), key);
    drawText(canvas, face.label, area, label);
}

void drawDials(Canvas& canvas, const common::Palette& palette, const Layout& layout, const Hud& hud) {
    const int side = layout.face.w;
    TextStyle digits{layout.scale(25), palette.text, Weight::Bold};

    // The flag's place depends only on how many digits there are, so that it doesn't jiggle.
    const std::string count = std::to_string(hud.minesLeft);
    Rect counter = layout.counter;
    const int wanted = textWidth(canvas, std::string(std::max<std::size_t>(2, count.size()), '4'), digits);
    drawText(canvas, count, counter.cutRight(std::min(wanted, counter.w - side * 2 / 3)), digits);
    canvas.sprite(hudSheet(), static_cast<int>(Symbol::Flag), counter.cutRight(side), palette.bad);

    Rect clock = layout.clock;
    canvas.sprite(hudSheet(), static_cast<int>(Symbol::Clock), clock.cutLeft(side), palette.muted);
    if (hud.face == Face::Cool) digits.color = palette.good;
    drawText(canvas, hud.clock, clock, digits);
}

void drawToolSwitch(Canvas& canvas, const common::Style& style, const Layout& layout, Rect area, Tool chosen) {
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(8), palette.panel);
    const int half = area.w / 2;
    for (const Tool tool : {Tool::Dig, Tool::Flag}) {
        Rect part = area.cutLeft(half);
        const engine::Color ink = tool == chosen ? palette.panel : palette.muted;
        if (tool == chosen) canvas.fillRounded(part, u(8), tool == Tool::Dig ? palette.accent : palette.bad);
        canvas.sprite(hudSheet(), static_cast<int>(tool == Tool::Dig ? Symbol::Spade : Symbol::Flag),
                      part.cutLeft(u(32)).centred(layout.face.size()), ink);
        drawText(canvas, tool == Tool::Dig ? tr("Dig") : tr("Flag"), part, {u(13), ink, Weight::Bold});
    }
}

/// The level's button gives up its key, and then takes its short text, before that is set smaller.
void drawGameButton(Canvas& canvas, const common::Style& style, Rect area, const Hud& hud, ButtonState state) {
    const int spare = area.w - textWidth(canvas, hud.game, {style.scale(15)});
    const std::string_view key = spare < style.scale(54) ? "" : keyOf(Command::ChooseGame);
    drawButton(canvas, style, area, {spare < style.scale(32) ? hud.shortGame : hud.game, key, common::Icon::Down},
               state);
}

}  // namespace

void drawPause(Canvas& canvas, const common::Style& style, Rect area) {
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(10), palette.panel);
    Rect lines = area.centred({area.w - u(16), u(84)});
    drawText(canvas, tr("Paused"), lines.cutTop(u(52)), {u(40), palette.text, Weight::Bold, Align::Centre});
    drawText(canvas, tr("Click, tap or press P to go on"), lines,
             {u(15), palette.muted, Weight::Regular, Align::Centre});
}

void drawHud(Canvas& canvas, const common::Palette& palette, const Layout& layout, const Hud& hud,
             const common::ClickTracker<HudButton>& pointer) {
    const common::Style style{palette, layout.scale};
    for (const HudButton& button : layout.buttons) {
        const bool available = std::count(hud.unavailable.begin(), hud.unavailable.end(), button.command) == 0;
        const ButtonState state = available ? pointer.state(button) : ButtonState::Disabled;
        common::ButtonFace face{labelOf(button.command), keyOf(button.command)};
        if (button.command == Command::Pause && hud.face == Face::Asleep)
            face.label = common::translated(trLater("Resume"));
        switch (button.look) {
            case ButtonLook::Plate: drawButton(canvas, style, button.area, face, state); break;
            case ButtonLook::Flat: drawFlatButton(canvas, style, button.area, face, state); break;
            case ButtonLook::Game: drawGameButton(canvas, style, button.area, hud, state); break;
            case ButtonLook::Switch: drawToolSwitch(canvas, style, layout, button.area, hud.tool); break;
            case ButtonLook::Face:
                canvas.sprite(hudSheet(), static_cast<int>(hud.face), button.area,
                              state == ButtonState::Pressed ? engine::Color{200, 200, 200} : engine::kWhite);
                break;
        }
    }
    drawDials(canvas, palette, layout, hud);
    if (hud.status) drawStatus(canvas, style, layout.message, *hud.status);
}

}  // namespace mines
