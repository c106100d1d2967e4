#pragma once

#include "game/digger/rules/level.hpp"

namespace digger {

struct LostDiamond {
    Cell cell;
    std::optional<int> stones;  ///< the fewest that lie in the way; nothing if it is walled off
};

struct Survey {
    int stones = 0;  ///< the allowance, with all the gifts of stones that can be reached
    std::vector<LostDiamond> lost;
};

/// Finds the diamonds that can't be reached. Each is judged alone, so a level with none may still be impossible.
Survey survey(const Level& level);

}  // namespace digger
