#pragma once

#include "game/minesweeper/rules/minefield.hpp"

namespace mines {

/// The board that `setup` gives for a first click at `first`, under any start rule.
///
/// A no-guess board can be cleared from there by logic alone, the number of mines included. At the standard levels,
/// and without a grade, each such board is equally likely. The search is limited by steps, to well under a second;
/// nothing means that it failed.
std::optional<Minefield> dealMines(const Setup& setup, Cell first);

}  // namespace mines
