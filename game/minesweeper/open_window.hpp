#pragma once

#include "game/common/options.hpp"

namespace mines {

/// The program without a subcommand: opens the window and plays until the player quits.
void openWindow(common::Arguments arguments);

}  // namespace mines
