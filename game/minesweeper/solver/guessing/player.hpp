#pragma once

#include "game/minesweeper/solver/guessing/guesser.hpp"

namespace mines {

/// Where the computer begins.
Cell openingMove(const BoardSpec& board, StartRule start);

/// A safe cell, or else the guess that the computer would make. Nothing if only mines are left. The position must be
/// a possible one.
std::optional<Cell> bestMoveIn(const Position& position);

struct Choice {
    Square square = 0;
    std::optional<double> risk = 0;  ///< nothing if the position was too hard to count
    bool isProvenBest = false;       ///< of a guess: no move wins more often
};

/// The computer as a player.
class Player {
public:
    /// The cheapest way to a safe cell, or else the best guess. Adds what it deduces to `knowledge`, which must be
    /// of a possible position with a safe cell still covered.
    Choice choose(Knowledge& knowledge);

    /// Plays to the end, seeing only what each move uncovers. The board must be untouched.
    void playOut(Board& board);

private:
    Counter odds_;
    Guesser guesser_;
};

}  // namespace mines
