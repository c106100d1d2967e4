#pragma once

#include <vector>

#include <stop_token>

#include "game/minesweeper/solver/efficiency/units.hpp"

namespace mines {

/// The numbers that are worth considering for a chord: some perfect game chords no others. Once `stop` is requested, it
/// strikes no more off.
std::vector<Cell> chordChoicesOn(const Minefield& field, const Units& units, const std::stop_token& stop);

}  // namespace mines
