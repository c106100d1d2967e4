#pragma once

#include "game/minesweeper/replay/coach.hpp"

// The coach's findings in words.
namespace mines {

std::string commentOn(const Finding& finding);
/// The summary, in one line.
std::string commentOn(const Review& review);

}  // namespace mines
