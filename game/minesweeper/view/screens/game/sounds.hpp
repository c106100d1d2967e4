#pragma once

#include "engine/core/synth.hpp"
#include "game/minesweeper/rules/board.hpp"
#include "game/minesweeper/solver/proof/clues.hpp"

namespace mines {

/// What `move` sounds like, now that it has been played and has changed so many cells.
std::span<const engine::Note> soundOf(const Board& board, Move move, std::size_t changedCells);

/// The same for a move in a puzzle, which changed `before` into `after`. A slip changes nothing.
std::span<const engine::Note> soundOfPuzzle(std::span<const Known> before, std::span<const Known> after);

/// To try the sound with.
std::span<const engine::Note> sampleSound();

}  // namespace mines
