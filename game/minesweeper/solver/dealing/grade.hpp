#pragma once

#include <optional>

#include "game/minesweeper/rules/minefield.hpp"

namespace mines {

/// Plays from `first` with single numbers; when they stick, with pairs of numbers; and when those stick, with a hard
/// step, which settles all that exact counting proves. Easy takes no pair, medium no hard step, hard one or two, and
/// evil more. Nothing if the board takes a guess.
std::optional<Grade> gradeOf(const Minefield& field, Cell first);

/// A hard or evil board, as `setup` asks, that opens at `first`. Nothing if the search runs out of steps.
std::optional<Minefield> searchForHardSteps(const Setup& setup, Cell first);

}  // namespace mines
