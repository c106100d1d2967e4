#include "game/common/ui/notice_bar.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/translation.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {

engine::Rect usualNoticeArea(engine::Size window) {
    const Scale u(window);
    engine::Rect area = engine::Rect::of({}, window).inset(u(10), u(24));
    return area.cutBottom(u(64)).centred({std::min(area.w, u(620)), u(64)});
}

engine::Rect usualSignArea(engine::Size window) {
    const Scale u(window);
    return engine::Rect::of({}, window).inset(u(2)).cutBottom(u(20)).centred({u(kUnsavedSignWidth), u(20)});
}

ShellPlaces placesWithin(engine::Rect area, Scale u) {
    area = area.inset(u(4));
    return {.notice = area.cutBottom(u(72)).centred({std::min(area.w, u(620)), u(72)}),
            .unsavedSign = area.cutTop(u(20)).cutLeft(u(kUnsavedSignWidth))};
}

void drawNotice(engine::Canvas& canvas, const Style& style, engine::Rect area, std::string_view text) {
    const engine::Passage passage(canvas.transcript(), engine::Role::Notice);
    canvas.mention(text);
    if (canvas.transcript() != nullptr) canvas.mention(tr("Esc closes this notice."));
    const engine::Unspoken unspoken(canvas.transcript());
    const auto& [palette, u] = style;
    drawPanel(canvas, style, area);
    if (palette.finish == Finish::Rounded) canvas.outline(area, u(10), u(1), palette.warning);
    area = area.inset(u(4), u(2));
    area.cutLeft(u(6));
    const engine::Rect button = area.cutRight(u(72)).centred({u(72), std::min(area.h, u(36))});
    drawButton(canvas, style, button, {tr("OK"), tr("Esc")}, ButtonState::Idle);
    area.cutRight(u(8));
    drawParagraph(canvas, text, area, {u(13.5), palette.warning});
}

void drawUnsavedSign(engine::Canvas& canvas, const Style& style, engine::Rect area) {
    const auto& [palette, u] = style;
    area = area.centred({area.w, std::min(area.h, u(20))});
    canvas.fillRounded(area, u(10), palette.bad);
    drawText(canvas, tr("Not saved"), area.inset(u(4), 0),
             {u(12), palette.background, engine::Weight::Bold, engine::Align::Centre});
}

}  // namespace common
