#pragma once

#include <functional>

#include "game/minesweeper/solver/analysis.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"

// The solver's findings, each in one plain sentence.
namespace mines {

/// `toShown` gives a cell's place on screen, to tell which of two equal numbers is the left one.
std::string explanationOf(const Hint& hint, const Position& position,
                          const std::function<engine::Point(Cell)>& toShown = std::identity());
std::string explanationOf(const Verdict& verdict);

/// Whole percent, without the sign. Only certainty is "0" or "100"; near it is "<1" or ">99".
std::string chanceText(double chance);

}  // namespace mines
