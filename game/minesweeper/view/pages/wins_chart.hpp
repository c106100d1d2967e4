#pragma once

#include "game/common/ui/menu_item.hpp"
#include "game/minesweeper/profile/statistics.hpp"

namespace mines {

/// The winning times, and the best so far.
common::Painter winsChartOf(const Tally& tally);

}  // namespace mines
