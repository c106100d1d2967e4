#pragma once

#include "engine/graphics/transcript.hpp"
#include "game/minesweeper/view/board/board_cursor.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/speech/audible_board.hpp"

// The classic board, in words.
namespace mines {

/// `viewport` and `cursor` must outlive it.
std::unique_ptr<AudibleBoard> audibleGrid(const Viewport& viewport, TileSource tileOf, BoardCursor& cursor);

/// Says how large the board is, and where the rings, lights and letters are of which a screen's words speak.
void transcribeBoard(engine::Transcript& transcript, const Viewport& viewport, const Overlays& overlays);

}  // namespace mines
