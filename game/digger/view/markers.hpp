// What is out of sight on a map that scrolls: of each kind, the nearest beyond each edge.
#pragma once

#include <vector>

#include "game/digger/rules/stage.hpp"
#include "game/digger/view/layout.hpp"

namespace digger {

std::vector<Cell> diamondsToMark(const Camera& camera, const Stage& stage);
std::vector<const Monster*> monstersToMark(const Camera& camera, const Stage& stage);

}  // namespace digger
