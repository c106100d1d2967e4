#pragma once

#include <string>

#include "game/minesweeper/replay/coach.hpp"

// What the judge and the coach found, in words.
namespace mines {

/// Empty for a move that was certain.
std::string commentOn(const Verdict& verdict);
std::string commentOn(const Finding& finding);
/// It speaks of the better move as the ringed cell.
std::string commentOn(const LossReview& loss);
/// The end of that: what would have been better.
std::string adviceAfter(const LossReview& loss);
/// The summary, in one line.
std::string commentOn(const Review& review);

}  // namespace mines
