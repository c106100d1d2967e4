#pragma once

#include "game/common/options.hpp"
#include "game/minesweeper/profile/library/game_table.hpp"

namespace mines {

/// The command line leaves nothing out unless it is asked to.
inline const GameFilter kEveryGame{.withFirstClickLosses = true};

/// `options` will write to `filter`.
void addFilterOptions(common::Options& options, GameFilter& filter);

}  // namespace mines
