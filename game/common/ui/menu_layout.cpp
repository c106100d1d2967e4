#include "game/common/ui/menu_layout.hpp"

#include "game/common/ui/button_widths.hpp"

namespace common {
namespace {

using engine::Rect;

void placeControl(MenuLayout::Row& row, const MenuItem& item, Scale u) {
    Rect inside = row.area.inset(u(6), 0);
    inside.cutLeft(u(8));
    const auto placeArrows = [&](int valueWidth) {
        const int side = std::min(u(44), inside.h);
        row.more = inside.cutRight(side).centred({side, side});
        row.value = inside.cutRight(valueWidth);
        row.less = inside.cutRight(side).centred({side, side});
    };
    if (std::holds_alternative<ChoiceControl>(item.control)) {
        placeArrows(item.label.empty() ? inside.w - u(80) : std::min(u(170), inside.w / 3));
    } else if (std::holds_alternative<NumberControl>(item.control)) {
        placeArrows(u(64));
        row.slider = inside.cutRight(inside.w - std::max(u(104), inside.w / 3)).inset(u(14), 0);
    } else if (std::holds_alternative<RadioControl>(item.control)) {
        row.value = inside.cutLeft(u(30));
    } else if (std::holds_alternative<ToggleControl>(item.control)) {
        row.value = inside.cutRight(u(58));
    }
    inside.cutRight(u(8));
    row.text = inside;
}

std::vector<Rect> arranged(const MenuPage& page, Rect room, const Scale& u) {
    std::vector<Rect> places = page.arrange(room, u);
    std::vector<LabelledArea> buttons;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const MenuItem& item = page.columns[0][index];
        if (item.shape == ItemShape::Button || item.shape == ItemShape::MainButton)
            buttons.push_back({item.label, &places[index]});
    }
    shareWidths(buttons, u);
    return places;
}

}  // namespace

MenuLayout::MenuLayout(const MenuPage& page, engine::Size window) {
    const Scale u(window);
    const int gap = u(6);
    const int columns = static_cast<int>(page.columns.size());
    const int across = u.upright() ? 1 : std::max(1, columns);
    int down = 0;
    for (const auto& column : page.columns) {
        down = u.upright() ? down + static_cast<int>(column.size()) : std::max(down, static_cast<int>(column.size()));
    }

    // The same for every page, so that the Back button stays under the pointer.
    const int width = u(960);
    const int height = u(u.upright() ? 840 : 560);
    Rect area = Rect::of({}, window).centred({std::min(width, window.w - u(24)), std::min(height, window.h - u(16))});
    Rect header = area.cutTop(u(42));
    back = header.cutRight(u(widthForLabel(tr("Back"), 100)));
    header.cutRight(gap);
    if (!page.note.empty() || !page.arrange)
        note = u.upright() ? area.cutTop(u(28)) : header.cutRight(header.w * 3 / 5).inset(gap, 0);
    title = header;
    area.cutTop(u(4));
    if (page.arrange) {
        area.cutTop(gap);
        panel = area;
        for (const Rect place : arranged(page, area, u)) {
            Row& row = rows.emplace_back(Row{0, static_cast<int>(rows.size()), place});
            placeControl(row, row.itemOf(page), u);
        }
        return;
    }

    const int groupGap = u.upright() && !page.panel ? u(10) : 0;
    const int pitch =
        std::min(u(page.panel && down <= columns ? 50 : 66), (area.h - groupGap * columns) / std::max(1, down));
    const int columnWidth = (area.w + 2 * gap) / across;
    int bottom = area.y;
    for (int column = 0; column < columns; ++column) {
        int y = u.upright() && column > 0 ? bottom + groupGap : area.y;
        for (int index = 0; index < std::ssize(page.columns[column]); ++index, y += pitch) {
            Row row{
                column, index, {area.x + column % across * columnWidth, y + gap, columnWidth - 2 * gap, pitch - gap}};
            placeControl(row, row.itemOf(page), u);
            rows.push_back(row);
        }
        bottom = std::max(bottom, y);
    }
    area.cutTop(bottom + gap - area.y);
    panel = area;
}

std::optional<MenuSpot> MenuLayout::spotAt(engine::Point point) const {
    if (back.contains(point)) return MenuSpot{MenuPart::Back};
    for (int index = 0; index < std::ssize(rows); ++index) {
        const Row& row = rows[index];
        if (row.less.contains(point)) return MenuSpot{MenuPart::Less, index};
        if (row.more.contains(point)) return MenuSpot{MenuPart::More, index};
        // The knob overhangs the ends of its track.
        const bool onSlider = !row.slider.empty() && row.slider.inset(-row.area.h / 5, 0).contains(point);
        if (onSlider) return MenuSpot{MenuPart::Slider, index};
        if (row.area.contains(point)) return MenuSpot{MenuPart::Row, index};
    }
    return std::nullopt;
}

}  // namespace common
