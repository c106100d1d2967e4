#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "game/minesweeper/rules/minefield.hpp"
#include "game/minesweeper/rules/move.hpp"

namespace mines {

/// A way to clear the board, with all mines known, in the fewest clicks possible. The search is limited by steps, to
/// under 2 s and 256 MiB on a desktop. Nothing if it runs out of them, or once `stop` is requested.
std::optional<std::vector<Move>> perfectGameOn(const Minefield& field, const std::stop_token& stop = {});

}  // namespace mines
