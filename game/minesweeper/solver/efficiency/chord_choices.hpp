#pragma once

#include <vector>

#include "game/minesweeper/solver/efficiency/units.hpp"

namespace mines {

/// The numbers that are worth considering for a chord: some perfect game chords no others.
std::vector<Cell> chordChoicesOn(const Minefield& field, const Units& units);

}  // namespace mines
