#pragma once

#include "game/minesweeper/solver/analysis.hpp"

namespace mines {

struct CountedPosition {
    Position position;
    Odds odds;  ///< exact
};

/// Reads a .mine file, or stdin for "-", and counts it. Throws std::runtime_error, naming the file and the cause.
CountedPosition loadPosition(const std::string& name);

}  // namespace mines
