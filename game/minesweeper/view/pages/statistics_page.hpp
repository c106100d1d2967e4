#pragma once

#include "game/common/ui/menu_page.hpp"
#include "game/minesweeper/profile/statistics.hpp"

namespace mines {

struct StatisticsActions {
    std::function<void()> openOverview;
    std::function<void(const GameRecord&)> watch;
    std::function<void(Note)> note;  ///< on the category that shows
};

std::string titleOfCategory(const Category& category);

/// The figures of `shown`, which the page changes and `tallies` must hold. The page refers to both.
common::MenuPage statisticsPage(const Tallies& tallies, Category& shown, const StatisticsActions& actions);

}  // namespace mines
