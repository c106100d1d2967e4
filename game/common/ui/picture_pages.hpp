#pragma once

#include <span>

#include "game/common/ui/menu_page.hpp"

namespace common {

/// A game's front door.
struct FrontPage {
    const char* title = "";  ///< marked with trLater()
    std::string motto;
    Painter picture;                ///< across the top
    std::vector<MenuItem> actions;  ///< beside it
    std::vector<MenuItem> cards;
    std::vector<MenuItem> buttons;  ///< along the bottom
};

MenuPage pageOf(const FrontPage& front);

struct HelpTile {
    std::string title;
    std::string text;
    Painter picture;
};

struct PictureTopic {
    std::string name;
    std::vector<HelpTile> tiles;  ///< up to six
};

/// "How to play", with a tab for each topic. It is open at `topic`, which it changes, and which must outlive it.
MenuPage pictureHelpPage(const std::vector<PictureTopic>& topics, int& topic);

}  // namespace common
