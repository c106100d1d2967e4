#pragma once

#include "game/digger/rules/stage.hpp"

namespace digger {

enum class DeadEnd { TooFewStones, TooLittleTime };

/// Why the stage can no longer be cleared. It never raises a false alarm; but its search is limited by steps, so on a
/// map with very many stones it may be late.
std::optional<DeadEnd> deadEndIn(const Stage& stage);

}  // namespace digger
