#pragma once

#include "game/minesweeper/profile/attempt.hpp"

namespace mines {

/// A practice game that goes on from so many steps into a replay, or from just before its end. A bare board is played
/// by `own` rules.
Attempt attemptFrom(const Replay& replay, int steps, const Rules& own);

}  // namespace mines
