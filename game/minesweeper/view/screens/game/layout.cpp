#include "game/minesweeper/view/screens/game/layout.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/notice_bar.hpp"

namespace mines {

using engine::Rect;

namespace {

int widthOf(Command command, ButtonLook look, int usual) {
    return common::widthForLabel(HudButton{command, look}.label(), usual);
}

}  // namespace

std::string_view HudButton::label() const {
    const bool hasWords = look == ButtonLook::Main || (look == ButtonLook::Plain && command != Command::DismissWelcome);
    return hasWords ? gameKeys().faceOf(command).label : "";
}

Layout::Layout(engine::Size window, common::Scale u, const HudParts& parts) : scale(u), roomy_(window.h >= u(600)) {
    Rect room = Rect::of({}, window).inset(u(6), u(roomy_ ? 6 : 3));
    const int barWidth = std::min(room.w, u(1100));
    const int rowHeight = u(u.isForFingers() ? 42 : (roomy_ ? 36 : 33));
    bar = room.cutTop(u.upright() ? 2 * rowHeight + u(6) : rowHeight);
    bar = bar.centred({barWidth, bar.h});
    room.cutTop(margin());
    strip = room.cutBottom(u(u.upright() ? 88 : (roomy_ ? 38 : 32)));
    strip = strip.centred({barWidth, strip.h});
    if (parts.counters)
        counters = room.cutBottom(u(u.upright() ? 68 : 32)).centred({barWidth, u(u.upright() ? 68 : 32)});
    room.cutBottom(u(kMargin));

    if (u.upright()) {
        placeUprightBar(parts.restart);
    } else {
        placeWideBar(parts.restart);
    }
    if (parts.rail) placeRail(room);
    if (!parts.buttons) buttons.clear();
    stage = room.inset(0, -u(kFrameWidth));
    board.room = room.inset(u(kFrameWidth), 0);
    board.fixedSide = parts.fixedSide;
    if (parts.result) placeResultPanel(parts);
    if (!parts.proof) placeStrip(strip, parts);
    shareWidths(buttons, u, std::mem_fn(&HudButton::label));
}

int Layout::margin() const {
    return scale(roomy_ ? 18 : kMargin);
}

void Layout::placeDials(Rect row) {
    const common::Scale u = scale;
    face = row.centred({std::min(row.h, u(36)), std::min(row.h, u(36))});
    counter = {face.x - u(98), face.y, u(90), face.h};
    clock = {face.right() + u(8), face.y, u(112), face.h};
    buttons.push_back({Command::Restart, ButtonLook::Face, face});
}

void Layout::placeWideBar(Command restart) {
    const common::Scale u = scale;
    placeDials(bar);
    Rect left{bar.x, bar.y, counter.x - u(6) - bar.x, bar.h};
    Rect right{clock.right() + u(6), bar.y, bar.right() - clock.right() - u(6), bar.h};
    const bool wide = right.w >= u(390);
    const auto addRight = [&](Command command, int width) {
        buttons.push_back({command, ButtonLook::Plain, right.cutRight(u(width))});
        right.cutRight(u(5));
    };
    buttons.push_back({Command::Menu, ButtonLook::Plain, left.cutLeft(u(wide ? 92 : 80))});
    left.cutLeft(u(5));
    buttons.push_back({Command::ChooseGame, ButtonLook::Game, left.cutLeft(std::min(left.w, u(230)))});
    if (left.w >= u(88)) buttons.push_back({Command::Pause, ButtonLook::Plain, left.inset(u(5), 0).cutLeft(u(92))});
    addRight(restart, wide ? 116 : 104);
    addRight(Command::More, wide ? 82 : 70);
    addRight(Command::Hint, wide ? 76 : 64);
    if (wide) addRight(Command::Undo, 108);
}

void Layout::placeUprightBar(Command restart) {
    const common::Scale u = scale;
    const auto rows = common::gridOf(bar, {1, 2}, u(6));
    Rect top = rows[0];
    buttons.push_back({Command::Menu, ButtonLook::Plain, top.cutLeft(u(88))});
    buttons.push_back({restart, ButtonLook::Plain, top.cutRight(u(112))});
    buttons.push_back({Command::ChooseGame, ButtonLook::Game, top.inset(u(6), 0)});
    Rect below = rows[1];
    placeDials(below);
    buttons.push_back({Command::Hint, ButtonLook::Plain, below.cutLeft(u(104))});
    buttons.push_back({Command::More, ButtonLook::Plain, below.cutRight(u(88))});
}

void Layout::placeRail(Rect& room) {
    const common::Scale u = scale;
    std::vector<Rect> places;
    if (u.upright()) {
        places = common::gridOf(room.cutBottom(u(56)), {5, 1}, u(6));
        room.cutBottom(u(kMargin));
    } else {
        const Rect rail = room.cutRight(u(62));
        places = common::gridOf(rail.centred({rail.w, std::min(rail.h, u(380))}), {1, 5}, u(6));
        room.cutRight(u(kMargin - kFrameWidth + 1));
    }
    buttons.push_back({Command::Dig, ButtonLook::Tool, places[0]});
    buttons.push_back({Command::Flag, ButtonLook::Tool, places[1]});
    board.map = places[2].inset(u(2));
    if (u.upright()) std::swap(places[3], places[4]);  // more is to the right
    buttons.push_back({Command::ZoomIn, ButtonLook::Plain, places[3]});
    buttons.push_back({Command::ZoomOut, ButtonLook::Plain, places[4]});
}

/// The board stays where it is if it can, and keeps its size unless the player opens the result.
void Layout::placeResultPanel(const HudParts& parts) {
    const common::Scale u = scale;
    const Viewport playing(parts.board, {board.room, board.room}, u, parts.fixedSide);
    const Rect cells = playing.boardArea();
    const int gap = u(kMargin + kFrameWidth);
    const engine::Size panel = u.upright() ? engine::Size{board.room.w + 2 * u(kFrameWidth), u(316)}
                                           : engine::Size{u(272), std::min(board.room.h + 2 * u(kFrameWidth), u(420))};
    Rect rest = board.room;
    Rect place = u.upright() ? rest.cutBottom(panel.h) : rest.cutRight(panel.w);
    if (u.upright()) {
        rest.cutBottom(gap);
    } else {
        rest.cutRight(gap);
    }
    const int sideBeside = std::min(rest.w / playing.shown().w, rest.h / playing.shown().h);
    const bool fits = sideBeside >= playing.cellSide();
    const bool staysLarge = u.upright() && sideBeside >= u(30);
    if (!fits && !staysLarge && !parts.resultOpened) return;

    if (!fits) {
        board.room = rest;
        board.fixedSide.reset();
    } else if (u.upright() && cells.bottom() + gap + panel.h <= board.room.bottom()) {
        place.y = cells.bottom() + gap;
    } else if (u.upright()) {
        board.room = rest;
    } else if (cells.right() + gap + panel.w <= board.room.right()) {
        place.x = cells.right() + gap;
    } else {
        board.room = rest.centred({cells.w, rest.h});
        place.x = board.room.right() + gap;
    }
    if (parts.proof) return;
    resultPanel = place.centred(panel);
    placePanelButtons(*parts.result, !fits && !staysLarge);
}

void Layout::placePanelButtons(const ResultCommands& commands, bool folds) {
    const common::Scale u = scale;
    Rect inside = resultPanel.inset(u(14), u(12));
    const auto places = common::gridOf(inside.cutBottom(u(38)), {3, 1}, u(6));
    for (std::size_t index = 0; index < places.size(); ++index)
        buttons.push_back({commands.others[index], ButtonLook::Plain, places[index], true});
    inside.cutBottom(u(6));
    buttons.push_back({commands.main, ButtonLook::Main, inside.cutBottom(u(42)), true});
    if (commands.remedy) {
        inside.cutBottom(u(6));
        buttons.push_back({*commands.remedy, ButtonLook::Plain, inside.cutBottom(u(38)), true});
    }
    inside.cutBottom(u(10));
    resultContents = inside;
    if (folds) buttons.push_back({Command::Details, ButtonLook::Fold, inside.cutTop(u(32)).cutRight(u(36)), true});
}

void Layout::placeStripButtons(Rect& rest, const ResultCommands& commands) {
    const common::Scale u = scale;
    Rect row = u.upright() ? rest.cutBottom(u(42)) : rest;
    const auto add = [&](Command command, ButtonLook look, int width) {
        buttons.push_back({command, look, row.cutRight(u(u.upright() ? width : widthOf(command, look, width))), true});
        row.cutRight(u(5));
    };
    add(Command::Details, ButtonLook::Plain, 88);
    add(commands.main, ButtonLook::Main, u.upright() ? 150 : 116);
    if (commands.remedy) add(*commands.remedy, ButtonLook::Plain, u.upright() ? 200 : 130);
    for (const Command other : commands.others) {
        const bool isFirst = other == commands.others[0] && !commands.remedy;
        if (isFirst || row.w > u(u.upright() ? 100 : 640)) add(other, ButtonLook::Plain, u.upright() ? 100 : 80);
    }
    if (!u.upright()) rest = row;
}

void Layout::placeOffer(Rect& rest, Command offer) {
    const common::Scale u = scale;
    const auto add = [&](Command command, int width) {
        Rect place = rest.cutRight(u(widthOf(command, ButtonLook::Plain, width)));
        buttons.push_back({command, ButtonLook::Plain, place.cutBottom(std::min(place.h, u(42)))});
        rest.cutRight(u(5));
    };
    if (offer == Command::Tutorial) add(Command::DismissWelcome, 38);
    add(offer, offer == Command::Tutorial ? 200 : 138);
}

void Layout::placeStrip(Rect rest, const HudParts& parts) {
    const bool folded = parts.result && resultPanel.empty();
    if (folded) placeStripButtons(rest, *parts.result);
    for (const Command offer : parts.offers) {
        if (parts.buttons) placeOffer(rest, offer);
    }
    if (parts.unsavedSign) {
        shell.unsavedSign = rest.cutLeft(scale(common::kUnsavedSignWidth));
        rest.cutLeft(scale(6));
    }
    // Beside a folded result there is no room, so a notice takes the place of its words until it is dismissed.
    if (parts.notice) shell.notice = parts.message && !folded ? rest.cutRight(rest.w * 3 / 5) : rest;
    if (parts.notice && folded) return;
    if (parts.message) {
        message = rest;
    } else if (folded) {
        resultStrip = rest;
    }
}

std::optional<HudButton> Layout::buttonAt(engine::Point point) const {
    for (const HudButton& button : buttons) {
        if (button.area.contains(point)) return button;
    }
    return std::nullopt;
}

}  // namespace mines
