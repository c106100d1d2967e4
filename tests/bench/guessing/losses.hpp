#pragma once

#include <cstdint>
#include <string>

namespace mines {

/// A table of where in a game the look-ahead's guesses lose, and of how much of that an exact search would save.
std::string reportLosses(std::uint64_t firstSeed, std::uint64_t count);

}  // namespace mines
