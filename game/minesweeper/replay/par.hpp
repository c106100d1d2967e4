#pragma once

#include <stop_token>

#include "game/minesweeper/replay/replay.hpp"

namespace mines {

/// How few clicks a board takes.
struct Par {
    int zini = 0;
    std::optional<std::vector<Move>> perfectGame;  ///< unless the board is too large for the search
};

Par parOf(const Minefield& field, const std::stop_token& stop = {});

/// Those moves, at a pace that can be followed.
Replay demonstrationOf(const Minefield& field, std::span<const Move> moves);

}  // namespace mines
