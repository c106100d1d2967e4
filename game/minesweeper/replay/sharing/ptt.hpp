#pragma once

// The board code of the PTT ZiNi calculator, which several other programs read. It has no start and no rules.

#include <optional>
#include <string>
#include <string_view>

#include "game/minesweeper/rules/minefield.hpp"

namespace mines {

/// "b=SIZE&m=MINES"
std::string pttCodeOf(const Minefield& field);

/// Anywhere in a text in lower case, such as a URL. Throws std::invalid_argument if it is faulty.
std::optional<Minefield> findPttCode(std::string_view text);

}  // namespace mines
