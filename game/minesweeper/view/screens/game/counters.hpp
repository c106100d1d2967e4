#pragma once

#include <vector>

#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/rules/game.hpp"
#include "game/minesweeper/view/figure_wells.hpp"

namespace mines {

/// Whether the player wants to know the time during play.
enum class TimeInPlay { Shown, Hidden };

/// What the optional panel shows. A figure that depends on hidden cells is a dash until the game is over. So is one
/// that would give away a hidden time.
std::vector<Figure> countersOf(const Game& game, const std::optional<Par>& par, engine::Instant now,
                               TimeInPlay timeInPlay);

}  // namespace mines
