#pragma once

#include <set>
#include <vector>

#include "game/minesweeper/profile/attempt.hpp"

namespace mines {

/// Holds every game ever played in eight bytes each, where a std::set takes 48. Ids are random, so new ones are
/// merged in by the batch: one at a time, reading a long journal would take seconds.
class GameIdSet {
public:
    /// Says whether it is new.
    bool insert(GameId id);
    bool contains(GameId id) const;

private:
    std::vector<GameId> sorted_;
    std::set<GameId> batch_;
};

}  // namespace mines
