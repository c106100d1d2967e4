#pragma once

#include "game/digger/rules/level.hpp"

namespace digger {

inline constexpr int kStageCount = 12;

/// The game's own stages: the maps of assets/digger/stages.txt, with their monsters and gifts.
std::vector<Level> ownStages();

}  // namespace digger
