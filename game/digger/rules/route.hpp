#pragma once

#include <vector>

#include "game/digger/rules/level.hpp"

namespace digger {

/// A way to every diamond that isn't walled off. It takes no notice of monsters or gifts.
struct Route {
    std::vector<Direction> moves;
    int stones = 0;  ///< that it eats
};

/// Always on to the nearest diamond, where a stone counts as a detour. It is good, but not the best.
Route routeThrough(const Level& level);

/// The time for a star.
int parSecondsOf(const Level& level);

}  // namespace digger
