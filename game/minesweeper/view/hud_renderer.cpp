#include "game/minesweeper/view/hud_renderer.hpp"

#include "mines_view_assets.hpp"

namespace mines {
namespace {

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

engine::Color colorOf(Tone tone, const common::Palette& palette) {
    switch (tone) {
        case Tone::Good: return palette.good;
        case Tone::Bad: return palette.bad;
        case Tone::Warning: return palette.warning;
        case Tone::Plain: break;
    }
    return palette.text;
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

void drawStatus(Canvas& canvas, const common::Palette& palette, const Layout& layout, const Status& status) {
    Rect area = layout.message;
    if (!status.detail.empty()) {
        drawText(canvas, status.detail, area.cutBottom(layout.scale(17)), {layout.scale(12), palette.muted});
    }
    drawParagraph(canvas, status.headline, area, {layout.scale(13.5), colorOf(status.tone, palette), Weight::Bold});
}

}  // namespace

void drawHud(Canvas& canvas, const common::Palette& palette, const Layout& layout, const Hud& hud,
             const common::ClickTracker<HudButton>& pointer) {
    const common::Style style{palette, layout.scale};
    for (const HudButton& button : layout.buttons) {
        const common::ButtonState state = pointer.state(button);
        common::ButtonFace face{labelOf(button.command), keyOf(button.command)};
        if (button.command == Command::ChooseGame) face = {hud.game, face.key, common::Icon::Down};
        switch (button.look) {
            case ButtonLook::Plate: drawButton(canvas, style, button.area, face, state); break;
            case ButtonLook::Flat: drawFlatButton(canvas, style, button.area, face, state); break;
            case ButtonLook::Face:
                canvas.sprite(hudSheet(), static_cast<int>(hud.face), button.area,
                              state == common::ButtonState::Pressed ? engine::Color{200, 200, 200} : engine::kWhite);
                break;
        }
    }
    drawDials(canvas, palette, layout, hud);
    if (hud.status) drawStatus(canvas, palette, layout, *hud.status);
}

}  // namespace mines
