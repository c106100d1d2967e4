#include "game/digger/view/layout.hpp"
#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/grid_layout.hpp"

namespace digger {

using engine::Rect;

Layout::Layout(engine::Size window, const LayoutParts& parts) {
    const common::Scale u(window);
    const int gap = u(6);
    Rect area = Rect::of({}, window).inset(u(8), gap);
    Rect bar = area.cutTop(u(38));
    const auto widthOf = [&](Command command, int usual) {
        return u(common::widthForLabel(keyMap().faceOf(command).label, usual));
    };
    buttons.add(Command::Menu, bar.cutLeft(widthOf(Command::Menu, 88)));
    buttons.add(Command::Restart, bar.cutRight(widthOf(Command::Restart, 94)));
    bar.cutRight(gap);
    buttons.add(Command::Pause, bar.cutRight(widthOf(Command::Pause, 94)));
    counters = u.upright() ? area.cutTop(u(48)) : bar.centred({std::min(bar.w - u(16), u(600)), bar.h});
    area.cutTop(gap);

    const int count = static_cast<int>(parts.buttons.size());
    std::vector<Rect> places;
    if (parts.result) {
        card = u.upright() ? area.cutBottom(u(400)) : area.cutRight(u(280));
        card = card.centred({card.w, std::min(card.h, u(440))});
        words = card.inset(u(14), u(10));
        // The main button has a row of its own, above the others.
        if (count > 1) places = common::gridOf(words.cutBottom(u(44)).cutBottom(u(38)), {count - 1, 1}, gap);
        places.insert(places.begin(), words.cutBottom(u(42)));
    } else {
        if (parts.pad && u.upright()) pad = area.cutBottom(u(192)).centred({u(180), u(180)});
        card = area.cutBottom(u(u.upright() ? 124 : 62));
        card = card.centred({std::min(card.w, u(1000)), card.h});
        words = card.inset(u(12), u(4));
        if (parts.pad && !u.upright()) pad = area.cutRight(u(158)).cutBottom(u(164)).centred({u(150), u(150)});
        const Rect row = u.upright() ? words.cutBottom(count > 0 ? u(46) : 0) : words.cutRight(u(132) * count);
        if (count > 0) places = common::gridOf(row.centred({row.w, u(42)}), {count, 1}, gap);
        words.cutRight(gap);
    }
    for (int index = 0; index < count; ++index) buttons.add(parts.buttons[index], places[index]);
    shareWidths(buttons.all, u, [](const auto& button) { return keyMap().faceOf(button.command).label; });
    if (parts.result && !u.upright()) {
        area.cutRight(u(10));
    } else {
        area.cutBottom(gap);
    }
    map = area;
}

Camera::Camera(engine::Size map, Rect room, common::Scale u, engine::Point digger, Framing framing)
    : side_(std::min({room.w / map.w, room.h / map.h, u(72)})) {
    if (side_ < (framing == Framing::Overview ? 4 : u(20))) side_ = u(32);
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
