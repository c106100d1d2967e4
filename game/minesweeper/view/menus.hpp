#pragma once

#include "game/common/ui/menu_page.hpp"
#include "game/minesweeper/rules/setup.hpp"

namespace mines {

/// The levels and the start rules. Choosing one calls `start` with `current`, changed accordingly.
common::MenuPage gamePage(const Setup& current, const std::function<void(const Setup&)>& start);

}  // namespace mines
