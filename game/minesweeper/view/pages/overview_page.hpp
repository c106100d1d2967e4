#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/profile/statistics.hpp"
#include "game/minesweeper/view/pages/list_window.hpp"

namespace mines {

/// The totals over all games, and a row for each category, with the most played first. It refers to `window`.
common::MenuPage overviewPage(const Tallies& tallies, const DailyResults& dailies, ListWindow& window,
                              const common::Shell& shell, const std::function<void(const Category&)>& show);

}  // namespace mines
