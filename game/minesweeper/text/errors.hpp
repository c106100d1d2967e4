#pragma once

#include <string>

#include "game/minesweeper/solver/counting/odds.hpp"

// The solver's refusals, for errors on the command line. Like all such causes they are in English.
namespace mines {

/// Why there are no odds.
std::string problemWith(const Position& position, const Odds& odds);

/// Why dealMines() gave nothing.
std::string noGuessFailure(const Setup& setup, Cell first);

}  // namespace mines
