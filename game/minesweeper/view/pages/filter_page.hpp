#pragma once

#include "game/common/ui/menu_page.hpp"
#include "game/minesweeper/profile/game_table.hpp"

namespace mines {

struct FilterChoices {
    GameFilter filter;
    std::vector<int> years;  ///< in which there are games
    std::size_t matches = 0;
    std::function<void(const GameFilter&)> set;
    std::function<void()> done;
};

common::MenuPage filterPage(const FilterChoices& choices);
/// What it lets through: "Expert · Won". Empty if that is every game.
std::string summaryOf(const GameFilter& filter);

}  // namespace mines
