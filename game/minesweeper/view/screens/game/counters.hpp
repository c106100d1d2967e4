#pragma once

#include <vector>

#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/rules/game.hpp"
#include "game/minesweeper/view/figure_wells.hpp"

namespace mines {

/// What the optional panel shows. A figure that depends on hidden cells is a dash until the game is over.
std::vector<Figure> countersOf(const Game& game, const std::optional<Par>& par, engine::Instant now);

}  // namespace mines
