#pragma once

#include "game/common/ui/menu_page.hpp"

namespace mines {

/// "How to play", open at `topic`, which the page changes.
common::MenuPage helpPage(int& topic);

}  // namespace mines
