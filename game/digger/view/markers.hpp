// What is out of sight on a map that scrolls.
#pragma once

#include <vector>

#include "game/digger/rules/stage.hpp"
#include "game/digger/view/layout.hpp"

namespace digger {

/// The nearest beyond each edge.
std::vector<Cell> diamondsToMark(const Camera& camera, const Stage& stage);
/// The nearest dozen, and the nearest of them last.
std::vector<const Monster*> monstersToMark(const Camera& camera, const Stage& stage);

}  // namespace digger
