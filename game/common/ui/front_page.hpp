#pragma once

#include "game/common/ui/page.hpp"

namespace common {

/// A companion game's front door.
struct FrontDoor {
    const char* title = "";  ///< marked with trLater()
    std::string motto;
    Painter picture;                ///< across the top
    std::vector<MenuItem> actions;  ///< beside it
    std::vector<MenuItem> cards;
    std::vector<MenuItem> buttons;  ///< along the bottom
};

void layOutFrontDoor(PageLayout& page, const FrontDoor& front);

}  // namespace common
