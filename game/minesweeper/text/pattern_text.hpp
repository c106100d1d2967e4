#pragma once

#include <string>

#include "game/minesweeper/solver/deduction/pattern.hpp"

namespace mines {

/// "The 1-2-1", "A hole"
std::string titleOf(Pattern pattern);

}  // namespace mines
