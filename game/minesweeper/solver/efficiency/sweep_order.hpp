#pragma once

#include <stop_token>
#include <vector>

#include "game/minesweeper/solver/efficiency/units.hpp"

namespace mines {

/// The mines and lone numbers that a chord at `cell` deals with.
std::vector<Cell> assetsOf(const Minefield& field, const Units& units, Cell cell);

/// `choices` in an order in which few things are half decided at any time. Once `stop` is requested, it
/// gives the best order so far.
std::vector<Cell> sweepOrderOf(const Minefield& field, const Units& units, const std::vector<Cell>& choices,
                               const std::stop_token& stop);

}  // namespace mines
