#include "game/minesweeper/view/screens/replay/replay_layout.hpp"

#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/notice_bar.hpp"

namespace mines {

ReplayLayout::ReplayLayout(engine::Size window, ViewerParts parts) : scale(window) {
    using engine::Rect;
    using enum Command;
    const common::Scale u = scale;
    const auto addLeft = [&](Rect& row, Command command, int width) {
        buttons.add(command, row.cutLeft(u(width)));
        row.cutLeft(u(6));
    };
    const auto addRight = [&](Rect& row, Command command, int width) {
        buttons.add(command, row.cutRight(u(width)));
        row.cutRight(u(6));
    };

    const auto labelOf = [](const auto& button) { return viewerKeys().faceOf(button.command).label; };

    Rect rest = Rect::of({}, window).inset(u(6), 0);
    const auto strip = [width = std::min(rest.w, u(980))](Rect row) { return row.centred({width, row.h}); };
    Rect top = strip(rest.cutTop(u(44))).inset(0, u(5));
    addLeft(top, Back, 88);
    addRight(top, TakeOver, common::widthForLabel(viewerKeys().faceOf(TakeOver).label, 160));
    addRight(top, Details, 84);
    if (parts.star) addRight(top, Star, 56);
    figures = u.upright() ? rest.cutTop(u(44)).inset(0, u(4)) : top;

    Rect marks = strip(rest.cutBottom(u(42))).inset(0, u(4));
    Rect transport = u.upright() ? rest.cutBottom(u(42)).inset(0, u(4)) : marks;
    addLeft(transport, StepBack, 62);
    addLeft(transport, PlayPause, 86);
    addLeft(transport, StepForward, 62);
    const int markWidth = u.upright() ? 230 : 140;
    addRight(marks, NextFinding, markWidth);
    addRight(marks, PreviousFinding, markWidth);
    if (!u.upright()) transport.cutRight(u(2 * (markWidth + 6)));
    speed = transport.centred({u(236), transport.h});
    addLeft(speed, Slower, 88);
    addRight(speed, Faster, 88);

    timeline = strip(rest.cutBottom(u(u.upright() ? 40 : 28)));
    clock = timeline.cutRight(u(140));
    timeline = timeline.inset(u(12), 0);
    message = strip(rest.cutBottom(u(u.upright() ? 124 : 50))).inset(u(2));

    buttons.add(Analyse, message.cutRight(u(92)).centred({u(92), u(34)}));
    message.cutRight(u(6));
    if (parts.lesson) {
        buttons.add(Lesson, message.cutRight(u(92)).centred({u(92), u(34)}));
        message.cutRight(u(6));
    }
    if (parts.unsavedSign) shell.unsavedSign = message.cutRight(u(common::kUnsavedSignWidth));
    shell.notice = message;
    board = rest.inset(u(5), u(7));
    shareWidths(buttons.all, u, labelOf);
}

int ReplayLayout::xOf(engine::Millis time, engine::Millis length) const {
    return timeline.x + static_cast<int>(timeline.w * time.count() / std::max(length, engine::Millis{1}).count());
}

engine::Millis ReplayLayout::timeAt(int x, engine::Millis length) const {
    return length * std::clamp(x - timeline.x, 0, timeline.w) / std::max(1, timeline.w);
}

}  // namespace mines
