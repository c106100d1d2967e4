#pragma once

#include <string_view>

#include "game/minesweeper/profile/attempt.hpp"

// Migrates version 1 of saves and replays. Both take what lies between the first line and the checksum, and throw
// std::invalid_argument.
namespace mines {

Attempt readVersion1Save(std::string_view body);
Attempt readVersion1Replay(std::string_view body);

}  // namespace mines
