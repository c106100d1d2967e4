#pragma once

#include "game/minesweeper/profile/game_record.hpp"

namespace mines {

struct Counts {
    bool winRate = false;
    bool streak = false;
    bool times = false;    ///< the means and the chart
    bool records = false;  ///< the best times too

    friend bool operator==(Counts, Counts) = default;
};

/// What a game counts for; an unfinished one was given up. docs/reference/statistics.md has this as a table.
inline Counts whatCounts(const GameRecord& game) {
    if (game.practice) return {};
    if (game.shared) return {.winRate = true};
    const bool timed = game.outcome == Outcome::Won && !game.neededNoPlay();
    return {.winRate = true, .streak = true, .times = timed, .records = timed && !game.cleared};
}

}  // namespace mines
