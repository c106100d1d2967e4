#pragma once

#include <vector>

#include "game/minesweeper/solver/efficiency/units.hpp"

namespace mines {

/// The mines and lone numbers that a chord at `cell` deals with.
std::vector<Cell> assetsOf(const Minefield& field, const Units& units, Cell cell);

/// `choices` in an order in which few things are half decided at any time.
std::vector<Cell> sweepOrderOf(const Minefield& field, const Units& units, const std::vector<Cell>& choices);

}  // namespace mines
