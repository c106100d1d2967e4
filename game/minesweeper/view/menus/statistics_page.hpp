#pragma once

#include "game/common/ui/menu_page.hpp"
#include "game/minesweeper/profile/statistics.hpp"

namespace mines {

/// The figures of `shown`, which the page changes and `tallies` must hold. The page refers to both.
common::MenuPage statisticsPage(const Tallies& tallies, Category& shown, std::function<void()> openReplays);

}  // namespace mines
