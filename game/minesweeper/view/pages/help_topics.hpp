#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/view/board/theme.hpp"

namespace mines {

/// In the order of the tabs.
enum class HelpTab { Game, Mouse, Touch, Keyboard, Gamepad, Solver, Puzzles, Analysis, Replays };

/// `theme` must outlive the page.
void openHelp(common::Menu& menu, HelpTab tab, const Theme& theme);

}  // namespace mines
