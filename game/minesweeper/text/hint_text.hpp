#pragma once

#include <functional>
#include <string>

#include "game/minesweeper/solver/deduction/hint.hpp"

namespace mines {

/// Why a hint holds. `toShown` gives a cell's place on screen, to tell which of two equal numbers is the left one.
std::string explanationOf(const Hint& hint, const Position& position,
                          const std::function<engine::Point(Cell)>& toShown = std::identity());

/// What the mines that are drawn with it are. Empty if the player has flagged them all.
std::string legendOf(const Hint& hint, const Position& position);

}  // namespace mines
