#pragma once

#include <string>

#include "game/common/translation.hpp"
#include "game/digger/rules/monsters.hpp"

namespace digger {

using common::tr;
using common::trLater;
using common::trn;

/// "Easy", "Normal" or "Hard".
std::string titleOf(Difficulty difficulty);

/// These are of the game's own stages, from 0.
std::string nameOfStage(int stage);
std::string hintForStage(int stage);
/// "12.4 s"
std::string timeText(int steps);
/// "3. Company"
std::string numberedNameOfStage(int stage);

}  // namespace digger
