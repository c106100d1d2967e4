#pragma once

#include <optional>

#include "game/common/ui/menu_page.hpp"
#include "game/common/ui/style.hpp"

namespace common {

enum class MenuPart { Back, Row, Less, More, Slider };

/// Something to click on a page.
struct MenuSpot {
    MenuPart part = MenuPart::Back;
    int row = 0;

    friend bool operator==(MenuSpot, MenuSpot) = default;
};

/// Where everything on a page is, for drawing and for hit-testing.
struct MenuLayout {
    /// Parts that a row's control doesn't have are empty.
    struct Row {
        int column = 0;
        int index = 0;  ///< within the column
        engine::Rect area;
        engine::Rect text;
        engine::Rect less;
        engine::Rect value;
        engine::Rect more;
        engine::Rect slider;

        const MenuItem& itemOf(const MenuPage& page) const { return page.columns[column][index]; }
    };

    MenuLayout() = default;
    MenuLayout(const MenuPage& page, engine::Size window);

    std::optional<MenuSpot> spotAt(engine::Point point) const;

    engine::Rect back;
    engine::Rect title;
    engine::Rect note;
    engine::Rect panel;
    std::vector<Row> rows;  ///< column by column
};

}  // namespace common
