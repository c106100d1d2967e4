#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/view/board/theme.hpp"

namespace mines {

enum class HelpTopic { Game, Mouse, Touch, Keyboard, Gamepad, Solver, Replays };

/// `theme` must outlive the page.
void openHelp(common::Menu& menu, HelpTopic topic, const Theme& theme);

}  // namespace mines
