#pragma once

#include "game/minesweeper/profile/game_record.hpp"

namespace mines {

/// Another program's game, as we keep it: one of our own replays, and the pointer's path in a few bytes a sample.
struct PackedGame {
    GameRecord record;  ///< its id comes from the board and the moves, so every copy of a game has the same
    ReplayFormat format = ReplayFormat::Own;
    std::string player;
    std::string bytes;
};

/// The replay must have a date.
PackedGame packGame(Replay replay);
/// Without the format, the player and the duration. Throws std::runtime_error and std::invalid_argument.
Replay unpackGame(std::string_view bytes);

}  // namespace mines
