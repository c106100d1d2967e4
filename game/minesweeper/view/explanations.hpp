#pragma once

#include "game/minesweeper/solver/analysis.hpp"
#include "game/minesweeper/solver/hint.hpp"
#include "game/minesweeper/view/viewport.hpp"

// The solver's findings, each in one plain sentence.
namespace mines {

/// The viewport says which of two equal numbers is the left one.
std::string explanationOf(const Hint& hint, const Position& position, const Viewport& viewport);
std::string explanationOf(const Verdict& verdict);

/// Whole percent, without the sign. Only certainty is "0" or "100"; near it is "<1" or ">99".
std::string chanceText(double chance);

}  // namespace mines
