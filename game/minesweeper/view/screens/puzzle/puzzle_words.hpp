// What the panel beside a puzzle says.
#pragma once

#include "game/minesweeper/play/puzzle_attempt.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_painter.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// "Lines 4", what an endless puzzle was asked for by, or its author's title.
std::string titleOf(const OpenedPuzzle& opened);

Status wordsForRules(const OpenedPuzzle& opened, bool needsGuess, Counting counting);
Status wordsForSlip(Known claimed, bool showsMines);
Status wordsForHint(const puzzles::Puzzle& puzzle, const puzzles::PuzzleHint& hint);
Status wordsForSolved(const PuzzleAttempt& attempt);

}  // namespace mines
