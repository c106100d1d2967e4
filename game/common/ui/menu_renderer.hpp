#pragma once

#include "game/common/ui/click_tracker.hpp"
#include "game/common/ui/page.hpp"

namespace common {

/// Where the player is on a page.
struct MenuCursor {
    ClickTracker<MenuSpot> pointer;
    int row = 0;
    bool byKeyboard = false;  ///< the row is ringed only once a key has been used
};

void drawMenuPage(engine::Canvas& canvas, const Style& style, const PageLayout& page, const MenuCursor& cursor);

}  // namespace common
