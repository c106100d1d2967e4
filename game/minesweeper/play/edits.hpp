// What can be done to a position or a board in the analysis.
#pragma once

#include "game/minesweeper/profile/drafts.hpp"
#include "game/minesweeper/replay/sharing/shared_board.hpp"
#include "game/minesweeper/rules/game_log.hpp"

namespace mines {

Study blankStudy(const BoardSpec& board, Sight everywhere = Sight::Covered);
/// It keeps its top left corner, and new cells are covered.
Study resized(Study study, const BoardSpec& board);
/// A game that begins in that position, on the mines that it came with if they still fit, and otherwise on any that do.
/// Nothing if the position is impossible or too hard to count, or has no mine or no safe cell left.
std::optional<GameLog> gameFrom(const Study& study, const Rules& own, Seed seed);

HandBoard resized(const HandBoard& board, engine::Size size);
HandBoard withMine(HandBoard board, Cell cell, bool isMine);
/// From the chosen start, or from a good one while there is none or it is a mine. Nothing unless it can be played.
std::optional<SharedBoard> sharedBoardOf(const HandBoard& board);

}  // namespace mines
