#pragma once

#include "game/minesweeper/view/screen_context.hpp"

namespace mines {

/// `context` must outlive these pages.
common::MenuPage learnPage(const ScreenContext& context);
common::MenuPage drillsPage(const ScreenContext& context);

}  // namespace mines
