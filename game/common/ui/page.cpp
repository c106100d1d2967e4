#include "game/common/ui/page.hpp"

#include "engine/core/lists.hpp"
#include "game/common/ui/button_widths.hpp"

namespace common {
namespace {

using engine::Rect;

void placeControl(PageLayout::Row& row, Scale u) {
    const MenuItem& item = row.item;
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

}  // namespace

Rect PageLayout::begin(const char* pageTitle, std::string pageNote) {
    title = pageTitle;
    note = std::move(pageNote);
    // The same for every page, so that the Back button stays under the pointer.
    const int gap = u(6);
    const engine::Size largest{u(960), u(u.upright() ? 840 : 560)};
    Rect room =
        Rect::of({}, window).centred({std::min(largest.w, window.w - u(24)), std::min(largest.h, window.h - u(16))});
    titleArea = room.cutTop(u(42));
    back = titleArea.cutRight(u(widthForLabel(tr("Back"), 100)));
    titleArea.cutRight(gap);
    if (!note.empty())
        noteArea = u.upright() ? room.cutTop(u(28)) : titleArea.cutRight(titleArea.w * 3 / 5).inset(gap, 0);
    room.cutTop(u(4) + gap);
    return room;
}

void PageLayout::add(Rect area, MenuItem item) {
    rows.push_back({std::move(item), area});
}

void PageLayout::paint(Rect area, Painter painter) {
    pictures.emplace_back(area, std::move(painter));
}

void PageLayout::panel(Rect area) {
    paint(area, drawPanel);
}

void PageLayout::addGrid(Rect area, engine::Size cells, int gap, std::vector<MenuItem> items) {
    const std::vector<Rect> places = gridOf(area, cells, gap);
    for (std::size_t index = 0; index < items.size(); ++index) add(places.at(index), std::move(items[index]));
}

void PageLayout::addList(ListWindow& shown, Rect area, int gap, const engine::Callback<MenuItem(int)>& itemAt,
                         int columns) {
    list = &shown;
    int index = shown.first();
    std::vector<Rect> places = gridOf(area, {columns, shown.rowsInView() / columns}, gap);
    engine::sortBy(places, [](Rect place) { return place.x; });
    for (const Rect place : places) {
        paint(place, [](engine::Canvas& canvas, const Style& style, Rect ground) {
            canvas.fillRounded(ground, style.scale(8), style.palette.panel.faded(0.45F));
        });
        if (index < shown.end()) add(place, itemAt(index++));
    }
}

Rect PageLayout::addColumns(Rect room, std::vector<std::vector<MenuItem>> columns) {
    inColumns = true;
    while (u.upright() && columns.size() > 1) {
        engine::append(columns[0], columns[1]);
        columns.erase(columns.begin() + 1);
    }
    const int gap = u(6);
    const int down = static_cast<int>(std::ranges::max(columns, {}, &std::vector<MenuItem>::size).size());
    const int pitch = std::min(u(down == 1 ? 50 : 66), (room.h + gap) / down);
    const auto strips = gridOf(room.cutTop(pitch * down - gap), {static_cast<int>(columns.size()), 1}, 2 * gap);
    for (std::size_t column = 0; column < columns.size(); ++column)
        addGrid(strips[column], {1, down}, gap, std::move(columns[column]));
    room.cutTop(gap);
    return room;
}

void PageLayout::line(Rect area, std::string words, engine::TextStyle how) {
    paint(area, [how, words = std::move(words)](engine::Canvas& canvas, const Style&, Rect box) {
        drawText(canvas, words, box, how);
    });
}

void PageLayout::paragraph(Rect area, std::string words, engine::TextStyle how) {
    paint(area, [how, words = std::move(words)](engine::Canvas& canvas, const Style&, Rect box) {
        drawParagraph(canvas, words, box, how);
    });
}

void PageLayout::finish() {
    std::vector<LabelledArea> buttons;
    for (Row& row : rows) {
        if (row.item.shape == ItemShape::Button || row.item.shape == ItemShape::MainButton)
            buttons.push_back({row.item.label, &row.area});
    }
    shareWidths(buttons, u);
    for (Row& row : rows) placeControl(row, u);
}

std::optional<MenuSpot> PageLayout::spotAt(engine::Point point) const {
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
