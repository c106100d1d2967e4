#pragma once

#include <span>
#include <stop_token>

#include "game/minesweeper/solver/efficiency/sweep_plan.hpp"

namespace mines {

/// The numbers that a perfect game chords. Nothing if that takes too many steps, or once `stop` is requested.
std::optional<std::vector<Cell>> sweepForChords(std::span<const SweepStep> steps, const std::stop_token& stop);

}  // namespace mines
