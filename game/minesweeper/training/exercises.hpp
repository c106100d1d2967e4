#pragma once

#include "game/minesweeper/training/puzzle.hpp"

namespace mines {

/// Plays small games until one comes to a moment that calls for the lesson's idea. The rarest take thousands of games.
Puzzle exerciseFor(Lesson lesson, Seed seed);

/// The tutorial's game: small, and cleared by single numbers from `first`.
Board tutorialBoard(Cell first);
inline constexpr Cell kTutorialStart{2, 3};  ///< the one that it suggests

}  // namespace mines
