#pragma once

#include <cstdint>
#include <string>

#include "game/digger/rules/level.hpp"

namespace digger {

/// Stage `index`, from 0, of the endless run that `seed` gives, as a level file has it. Its stones and its time are
/// reckoned from routeThrough(), so that route proves that they are enough. Seeds give the same everywhere.
std::string endlessStageText(std::uint64_t seed, int index);

/// The same, with the rare gifts that a file can't name.
Level endlessStage(std::uint64_t seed, int index);

}  // namespace digger
