#include "game/minesweeper/view/layout.hpp"

#include "game/minesweeper/rules/setup.hpp"

namespace mines {

using engine::Rect;

Layout::Layout(engine::Size window, Footer footer) : scale(window) {
    const common::Scale u = scale;
    Rect rest = Rect::of({}, window).inset(u(6), 0);
    // The strips are as wide as the expert board, and stay so on other boards.
    const int expertWidth = (window.h - u(44) - u(36)) / kExpert.height * kExpert.width;
    const int stripWidth = std::min(rest.w, std::max(expertWidth, u(750)));
    const auto margin = [&](Rect strip) { return strip.centred({stripWidth, strip.h}); };
    const auto add = [&](Command command, ButtonLook look, Rect area) { buttons.push_back({command, look, area}); };

    Rect bar = margin(rest.cutTop(u(44))).inset(0, u(5));
    const Rect dials = u.upright() ? rest.cutTop(u(44)).inset(0, u(4)) : bar.inset(0, -u(1));
    add(Command::ChooseGame, ButtonLook::Plate, bar.cutLeft(u(230)));
    add(Command::Restart, ButtonLook::Plate, bar.cutRight(u(96)));

    face = dials.centred({dials.h, dials.h});
    add(Command::Restart, ButtonLook::Face, face);
    counter = {face.x - u(100), face.y, u(88), face.h};
    clock = {face.right() + u(8), face.y, u(124), face.h};

    Rect strip = margin(rest.cutBottom(u(u.upright() ? 56 : 36))).inset(0, u(1));
    board = rest;
    if (footer == Footer::Message) {
        add(Command::Quit, ButtonLook::Flat, strip.cutRight(u(64)));
        message = strip;
        return;
    }
    const std::vector<Command> tools = u.upright()
                                           ? std::vector{Command::Retry, Command::Fullscreen, Command::Quit}
                                           : std::vector{Command::Beginner, Command::Intermediate, Command::Expert,
                                                         Command::Retry,    Command::Fullscreen,   Command::Quit};
    const int width = std::min(u(140), strip.w / static_cast<int>(tools.size()));
    strip = strip.centred({width * static_cast<int>(tools.size()), strip.h});
    for (const Command tool : tools) add(tool, ButtonLook::Flat, strip.cutLeft(width).inset(0, u(2)));
}

std::optional<HudButton> Layout::buttonAt(engine::Point point) const {
    for (const HudButton& button : buttons) {
        if (button.area.contains(point)) return button;
    }
    return std::nullopt;
}

}  // namespace mines
