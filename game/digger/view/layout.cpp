#include "game/digger/view/layout.hpp"

namespace digger {

using engine::Rect;

Layout::Layout(engine::Size window, std::span<const Command> cardButtons) {
    const common::Scale u(window);
    Rect area = Rect::of({}, window).inset(u(8), u(6));
    Rect bar = area.cutTop(u(40));
    buttons.add(Command::Menu, bar.cutLeft(u(88)));
    buttons.add(Command::Restart, bar.cutRight(u(94)));
    bar.cutRight(u(6));
    buttons.add(Command::Pause, bar.cutRight(u(94)));
    counters = u.upright() ? area.cutTop(u(48)) : bar.inset(u(8), 0).centred({std::min(bar.w - u(16), u(520)), bar.h});
    area.cutTop(u(6));

    const int side = u(u.upright() ? 186 : 150);
    Rect panel;
    if (u.upright()) {
        panel = area.cutBottom(side);
        area.cutBottom(u(8));
        pad = panel.cutRight(side);
        panel.cutRight(u(10));
    } else {
        panel = area.cutRight(side);
        area.cutRight(u(8));
        pad = panel.cutBottom(side);
        panel.cutBottom(u(10));
    }
    info = panel.cutTop(std::min(panel.h, u(186)));
    map = area;

    if (cardButtons.empty()) return;
    card = common::CardLayout(map, u, static_cast<int>(cardButtons.size()));
    for (std::size_t index = 0; index < cardButtons.size(); ++index)
        buttons.add(cardButtons[index], card.buttons[index]);
}

Camera::Camera(engine::Size map, Rect room, common::Scale u, engine::Point digger)
    : side_(std::min({room.w / map.w, room.h / map.h, u(72)})) {
    if (side_ < u(20)) side_ = u(32);
    const engine::Size whole{map.w * side_, map.h * side_};
    window_ = room.centred({std::clamp(room.w, 1, whole.w), std::clamp(room.h, 1, whole.h)});
    const auto scroll = [this](int position, int shown, int all) {
        return std::clamp(position * side_ / kCellUnits + (side_ - shown) / 2, 0, all - shown);
    };
    origin_ =
        window_.origin() - engine::Point{scroll(digger.x, window_.w, whole.w), scroll(digger.y, window_.h, whole.h)};
}

Rect Camera::visibleCells() const {
    const engine::Point hidden = window_.origin() - origin_;
    const Cell first{hidden.x / side_, hidden.y / side_};
    return Rect::of(
        first, {(hidden.x + window_.w - 1) / side_ + 1 - first.x, (hidden.y + window_.h - 1) / side_ + 1 - first.y});
}

Cell Camera::cellAt(engine::Point point) const {
    return {(std::clamp(point.x, window_.x, window_.right() - 1) - origin_.x) / side_,
            (std::clamp(point.y, window_.y, window_.bottom() - 1) - origin_.y) / side_};
}

Rect Camera::squareAt(engine::Point position) const {
    return {origin_.x + position.x * side_ / kCellUnits, origin_.y + position.y * side_ / kCellUnits, side_, side_};
}

}  // namespace digger
