#pragma once

#include <string>

#include "game/minesweeper/solver/deduction/hint.hpp"

namespace mines {

/// "Why the ringed cell is safe"
std::string titleOf(const Hint& hint);
/// Its pattern; empty if it has none.
std::string patternTitleOf(const Hint& hint, const Position& position);
/// What to say at each step of its proof. A guess has one thing to say.
std::vector<std::string> sentencesOf(const Hint& hint, const Position& position);
/// The pattern and all the steps, as one paragraph.
std::string explanationOf(const Hint& hint, const Position& position);
/// What the mines that are drawn with it are. Empty if the player has flagged them all.
std::string legendOf(const Hint& hint, const Position& position);

}  // namespace mines
