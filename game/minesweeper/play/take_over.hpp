#pragma once

#include "game/minesweeper/profile/attempt.hpp"
#include "game/minesweeper/replay/sharing/shared_board.hpp"

namespace mines {

/// A practice game that goes on from so many steps into a replay, or from just before its end.
Attempt attemptFrom(const Replay& replay, int steps);

/// A new game on that board. One that brings no rules is played by `own`, and a daily one with their marks.
Attempt attemptOn(const SharedBoard& shared, const Rules& own);

}  // namespace mines
