#pragma once

#include "game/minesweeper/profile/attempt.hpp"

namespace mines {

/// A game as the library keeps it: one of our own replays, with the pointer's path in a few bytes a sample.
struct KeptReplay {
    Attempt attempt;
    std::optional<std::chrono::sys_seconds> date;
    std::optional<double> travel;  ///< as in Replay
};

/// The attempt's mines must have been laid.
std::string packed(const KeptReplay& replay);
/// Nothing if the bytes are damaged.
std::optional<KeptReplay> unpacked(std::string_view bytes);

/// The id of an imported game, which is the same for every copy of it.
GameId fingerprintOf(const Game& game);

/// With zlib, whose checksum tells of damage.
std::string deflated(std::string_view bytes);
std::optional<std::string> inflated(std::string_view bytes);

}  // namespace mines
