#pragma once

#include "game/minesweeper/play/game_in_play.hpp"
#include "game/minesweeper/view/board/playable_board.hpp"

// How the game in play looks on its board.
namespace mines {

Tile tileOf(Cell cell, const GameInPlay& game, const PlayableBoard& board, const Effects& effects);

Overlays overlaysOf(const GameInPlay& game, const PlayableBoard& board, const Effects& effects,
                    const Settings& settings, const common::Palette& palette);

}  // namespace mines
