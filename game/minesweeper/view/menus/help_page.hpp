#pragma once

#include "game/common/ui/menu.hpp"

namespace mines {

enum class HelpTopic { Game, Mouse, Solver, Replays, Keyboard, Touch };

void openHelp(common::Menu& menu, HelpTopic topic);

}  // namespace mines
