#include "game/common/ui/front_page.hpp"

namespace common {

void layOutFrontDoor(PageLayout& page, const FrontDoor& front) {
    const Scale& u = page.u;
    const int gap = u(8);
    const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
    const auto addRows = [&](engine::Rect area, const std::vector<MenuItem>& items) {
        const int all = count(items);
        page.addGrid(area, u.upright() ? engine::Size{2, (all + 1) / 2} : engine::Size{all, 1}, gap, items);
        page.rows.back().area.w = area.right() - page.rows.back().area.x;  // an odd one out takes its whole row
    };
    engine::Rect room = page.begin(front.title);
    const engine::Rect buttons = room.cutBottom(u(u.upright() ? 48 * ((count(front.buttons) + 1) / 2) : 44));
    room.cutBottom(gap);
    const engine::Rect cards = room.cutBottom(room.h * 44 / 100);
    room.cutBottom(gap);

    page.panel(room);
    room = room.inset(u(12));
    engine::Rect side = u.upright() ? room.cutBottom(u(110)) : room.cutRight(u(230));
    if (u.upright()) {
        page.addGrid(side.cutBottom(u(46)), {count(front.actions), 1}, gap, front.actions);
    } else {
        room.cutRight(u(14));
        page.addGrid(side.cutBottom(u(48) * count(front.actions)), {1, count(front.actions)}, gap, front.actions);
    }
    page.paint(room, front.picture);
    page.paragraph(side, front.motto, {u(15), page.palette.text});
    addRows(cards, front.cards);
    addRows(buttons, front.buttons);
}

}  // namespace common
