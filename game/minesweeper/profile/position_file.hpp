#pragma once

#include "game/common/storage/files.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"

namespace mines {

struct CountedPosition {
    Position position;
    Odds odds;  ///< exact
    std::string note;
};

/// The contents of a file, or of stdin for "-".
std::string readInput(const std::string& name, std::size_t limit);

/// Whether it begins like a position, or else is named like one and is no replay.
bool isPositionFile(std::string_view file, const common::Path& name);
/// Reads and counts. Throws with the cause.
CountedPosition decodePosition(std::string_view file);
/// The same for a .mine file, or stdin for "-". Throws std::runtime_error, naming the file and the cause.
CountedPosition loadPosition(const std::string& name);

}  // namespace mines
