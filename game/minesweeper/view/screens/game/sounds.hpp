#pragma once

#include "engine/core/synth.hpp"
#include "game/minesweeper/rules/board.hpp"

namespace mines {

/// What `move` sounds like, now that it has been played and has changed so many cells.
std::span<const engine::Note> soundOf(const Board& board, Move move, std::size_t changedCells);

/// To try the sound with.
std::span<const engine::Note> sampleSound();

}  // namespace mines
