#include "game/minesweeper/view/screens/game/hud_renderer.hpp"

#include <algorithm>
#include <cmath>

#include "engine/graphics/text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/tool_button.hpp"
#include "game/minesweeper/view/screens/game/result_renderer.hpp"
#include "game/minesweeper/view/screens/game/segments.hpp"
#include "game/minesweeper/view/speech/cell_words.hpp"

namespace mines {
namespace {

using common::ButtonState;
using engine::Align;
using engine::Canvas;
using engine::Rect;
using engine::TextStyle;
using engine::Weight;

void drawClassicDials(Canvas& canvas, const common::Style& style, const Layout& layout, const HudContents& hud) {
    const std::string digits = std::to_string(std::abs(hud.minesLeft));
    const std::string sign = hud.minesLeft < 0 ? "-" : "";
    const std::string count = std::string(3 - std::min<std::size_t>(3, sign.size() + digits.size()), '0') + digits;
    const auto dial = [&](Rect area, const std::string& text) {
        drawBevel(canvas, area, style.scale(2), common::Relief::Sunken);
        drawSegments(canvas, area.inset(style.scale(2)), text);
    };
    Rect counter = layout.counter;
    Rect clock = layout.clock;
    dial(counter.cutRight(count.size() > 3 ? counter.w : style.scale(70)), sign + count);
    dial(clock.cutLeft(hud.clock.size() > 4 ? clock.w : style.scale(70)), hud.clock);
}

void drawDials(Canvas& canvas, const common::Style& style, const Layout& layout, const HudContents& hud) {
    if (engine::Transcript* transcript = canvas.transcript()) {
        transcript->add(engine::Role::Counter, spokenMinesLeft(hud.minesLeft));
        if (!hud.clock.empty())
            transcript->add(engine::Role::Clock, tr("The clock shows {time}.", {{"time", hud.clock}}));
    }
    const engine::Unspoken unspoken(canvas.transcript());
    const auto& [palette, u] = style;
    if (palette.finish == common::Finish::Bevelled) return drawClassicDials(canvas, style, layout, hud);
    TextStyle digits{u(25), palette.text, Weight::Bold};

    // The flag's place depends only on how many digits there are, so that it doesn't jiggle.
    const std::string count = std::to_string(hud.minesLeft);
    Rect counter = layout.counter;
    const int flagWidth = u(28);
    const TextStyle figures{u(count.size() > 3 ? 21 : 25), palette.text, Weight::Bold};
    const int wanted = textWidth(canvas, std::string(std::max<std::size_t>(2, count.size()), '4'), figures);
    drawText(canvas, count, counter.cutRight(std::min(wanted, counter.w - flagWidth)), figures);
    drawSymbol(canvas, Symbol::Flag, counter.cutRight(flagWidth + u(6)).centred(layout.face.size()), palette.bad);

    if (hud.face == Face::Cool) digits.color = palette.good;
    if (hud.clock.size() > 8) digits.size = u(19);  // with hours and hundredths
    drawText(canvas, hud.clock, layout.clock, digits);
}

void drawFaceButton(Canvas& canvas, const common::Style& style, Rect area, Face face, ButtonState state) {
    if (style.palette.finish == common::Finish::Bevelled) {
        drawPlate(canvas, style, area, state);
        area = area.inset(style.scale(3));
    }
    drawFace(canvas, face, area, state == ButtonState::Pressed ? engine::Color{200, 200, 200} : engine::kWhite);
}

common::ButtonFace faceOf(Canvas& canvas, const common::Style& style, const HudButton& button, const HudContents& hud) {
    using common::Icon;
    if (button.command == Command::ZoomIn) return {.icon = Icon::Plus};
    if (button.command == Command::ZoomOut) return {.icon = Icon::Minus};
    if (button.command == Command::DismissWelcome) return {.icon = Icon::Cross};
    if (button.look == ButtonLook::Fold) return {.icon = Icon::Down};
    common::ButtonFace face = gameKeys().faceOf(button.command);
    if (button.command == Command::Pause && hud.face == Face::Asleep)
        face.label = common::translated(trLater("Resume"));
    if (button.look == ButtonLook::Main) face.emphasis = common::Emphasis::Main;
    if (button.look == ButtonLook::Game) {
        const bool tight = textWidth(canvas, hud.game, {style.scale(15)}) + style.scale(30) > button.area.w;
        face = {tight ? hud.shortGame : hud.game, face.key, Icon::Down};
    }
    return face;
}

}  // namespace

void drawPause(Canvas& canvas, const common::Style& style, Rect area) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, area);
    Rect lines = area.centred({area.w - u(16), u(160)});
    drawFace(canvas, Face::Asleep, lines.cutTop(u(72)).centred({u(64), u(64)}));
    drawText(canvas, tr("Paused"), lines.cutTop(u(56)), {u(40), palette.text, Weight::Bold, Align::Centre});
    drawText(canvas,
             u.isForFingers() ? tr("Tap to go on")
                              : tr("Click, or press {key}, to go on", {{"key", gameKeys().keyFor(Command::Pause)}}),
             lines, {u(15), palette.muted, Weight::Regular, Align::Centre});
}

void drawHud(Canvas& canvas, const common::Style& style, const Layout& layout, const HudContents& hud,
             const common::ClickTracker<HudButton>& pointer) {
    if (engine::Transcript* transcript = canvas.transcript(); transcript != nullptr && hud.face == Face::Dead) {
        transcript->add(engine::Role::Heading, tr("You hit a mine"));
        transcript->add(engine::Role::Heading,
                        tr("Press {key} for a new game.", {{"key", gameKeys().keyFor(Command::Restart)}}));
    }
    if (hud.result && !layout.resultPanel.empty())
        drawResultPanel(canvas, style, layout.resultPanel, layout.resultContents, *hud.result);
    if (hud.result && !layout.resultStrip.empty()) drawResultStrip(canvas, style, layout.resultStrip, *hud.result);
    for (const HudButton& button : layout.buttons) {
        const bool available = std::ranges::count(hud.unavailable, button.command) == 0;
        const ButtonState state = available ? pointer.state(button) : ButtonState::Disabled;
        if (button.look == ButtonLook::Face) {
            drawFaceButton(canvas, style, button.area, hud.face, state);
        } else if (button.look == ButtonLook::Tool) {
            drawToolButton(canvas, style, button.area, button.command == Command::Dig ? Tool::Dig : Tool::Flag,
                           hud.tool, state);
        } else {
            // A newcomer should hear of the tutorial before all the rest.
            const engine::Passage passage(button.command == Command::Tutorial ? canvas.transcript() : nullptr,
                                          engine::Role::Heading);
            drawButton(canvas, style, button.area, faceOf(canvas, style, button, hud), state);
        }
    }
    transcribeTool(canvas, hud.tool);
    drawDials(canvas, style, layout, hud);
    if (hud.status && !layout.message.empty()) drawStatus(canvas, style, layout.message, *hud.status);
    if (!hud.counters.empty() && !layout.counters.empty())
        drawFigureStrip(canvas, style, layout.counters, hud.counters);
}

}  // namespace mines
