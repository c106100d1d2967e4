#include "game/minesweeper/view/game/layout.hpp"

#include "game/common/ui/notice_bar.hpp"

namespace mines {

using engine::Rect;

Layout::Layout(engine::Size window, HudParts parts) : scale(window) {
    const common::Scale u = scale;
    Rect rest = Rect::of({}, window).inset(u(6), 0);
    const Rect bar = rest.cutTop(u(44));
    const Rect secondRow = rest.cutTop(u.upright() ? u(42) : 0);
    const Rect strip = rest.cutBottom(u.upright() ? u(100) : std::clamp(window.h - u(444), u(36), u(40)));
    board = rest;

    // The strips are as wide as the expert board, and stay so on other boards.
    const int width = std::min(rest.w, std::max(rest.h / kExpert.height * kExpert.width, u(750)));
    placeHeader(bar.centred({width, bar.h - u(10)}), secondRow, parts);
    placeFooter(strip.centred({width, strip.h - u(4)}), parts);
}

void Layout::placeHeader(Rect bar, Rect secondRow, HudParts parts) {
    const common::Scale u = scale;
    const Rect whole = bar;
    buttons.push_back({Command::Menu, ButtonLook::Plate, bar.cutLeft(u(88))});
    buttons.push_back({Command::Restart, ButtonLook::Plate, bar.cutRight(u(94))});
    bar = bar.inset(u(6), 0);
    const Rect hint = (u.upright() ? secondRow.centred(whole.size()) : bar).cutRight(u(84));
    buttons.push_back({parts.replay ? Command::Replay : Command::Hint, ButtonLook::Plate, hint});
    const int gameWidth = u.upright() ? bar.w : std::clamp(whole.w / 2 - u(214), u(186), u(250));
    buttons.push_back({Command::ChooseGame, ButtonLook::Game, bar.cutLeft(gameWidth)});

    face = (u.upright() ? secondRow : whole).centred({u(36), u(36)});
    if (!u.upright()) face.x = std::max(face.x, bar.x + u(100));
    buttons.push_back({Command::Restart, ButtonLook::Face, face});
    counter = {face.x - u(96), face.y, u(86), face.h};
    clock = {face.right() + u(4), face.y, u(124), face.h};
}

void Layout::placeFooter(Rect strip, HudParts parts) {
    const common::Scale u = scale;
    if (u.upright()) {
        const Rect above = strip.cutTop(u(52));
        placeMessages(above.inset(0, u(2)), parts);
        strip.cutTop(u(2));
    }
    if (parts.toolSwitch) {
        buttons.push_back({Command::SwitchTool, ButtonLook::Switch, strip.cutLeft(u(132)).inset(0, u(1))});
        strip.cutLeft(u(8));
    }
    const bool roomy = strip.w > u(900);  // else all are narrow, with the key under the label
    const int fixedWidth = u(roomy ? 106 : 54);
    // These three never move, so that a second tap on Undo can't land on something else.
    for (const Command tool : {Command::Quit, Command::Retry, Command::Undo}) {
        buttons.push_back({tool, ButtonLook::Flat, strip.cutRight(fixedWidth)});
    }
    if (parts.unsavedSign) shell.unsavedSign = strip.cutRight(u(common::kUnsavedSignWidth));
    if ((parts.message || parts.notice) && !u.upright()) return placeMessages(strip, parts);
    std::vector tools{Command::Pause, Command::Odds, Command::AutoPlay, Command::Help, Command::Fullscreen};
    tools.resize(std::clamp<std::size_t>(strip.w / u(74), 1, tools.size()));
    const int width = std::min(u(roomy ? 130 : 96), strip.w / static_cast<int>(tools.size()));
    for (const Command tool : tools) buttons.push_back({tool, ButtonLook::Flat, strip.cutLeft(width)});
}

void Layout::placeMessages(Rect area, HudParts parts) {
    if (parts.notice) shell.notice = parts.message ? area.cutRight(area.w * 3 / 5) : area;
    if (parts.message) message = area;
}

std::optional<HudButton> Layout::buttonAt(engine::Point point) const {
    for (const HudButton& button : buttons) {
        if (button.area.contains(point)) return button;
    }
    return std::nullopt;
}

}  // namespace mines
