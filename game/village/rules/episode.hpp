#pragma once

#include <vector>

#include "game/village/rules/world.hpp"

namespace village {

/// One thing that happened between two turns. Both worlds list the same armies; one that is gone has no troops.
struct Episode {
    enum class Kind {
        Clash,    ///< on the road, in the middle of a march
        Halt,     ///< the march is over
        Arrival,  ///< an army fights, unloads or joins an outpost's defence
    };

    Kind kind = Kind::Arrival;
    World before;
    World after;
    std::vector<int> armies;  ///< those that it is about, in the worlds' lists
    std::optional<News> news;
    std::vector<double> leagues;  ///< how far from home each army is by then; empty for an arrival
};

using Chronicle = std::vector<Episode>;

}  // namespace village
