#pragma once

#include "game/minesweeper/solver/deduction/advice.hpp"
#include "game/minesweeper/solver/deduction/board_proof.hpp"
#include "game/minesweeper/solver/deduction/pattern.hpp"

namespace mines {

/// From the easiest to the hardest.
enum class Reason {
    OneNumber,
    TwoNumbers,
    Chain,
    MineCount,
    Guess,       ///< nothing is certain
    Uncounted,   ///< no simple deduction exists, and the position is too hard to count
    FirstClick,  ///< nothing is open yet
};

/// What the solver has shown of a guess.
enum class GuessMerit {
    Estimated,  ///< only that the computer would make it
    Safest,     ///< no cell has a smaller risk
    Best,       ///< no move wins more often
    CoinFlip,   ///< it is a 50:50 that no number can ever decide
};

struct Hint {
    Advice advice;
    Reason reason = Reason::Guess;
    std::vector<Cell> numbers;      ///< that it rests on
    std::vector<Cell> provenMines;  ///< that it takes as known
    BoardProof proof;               ///< of anything that is certain
    GuessMerit merit = GuessMerit::Estimated;
    double risk = 0;
    double lowestRisk = 0;  ///< on the board; the best guess isn't always the safest
    bool wrongFlag = false;
    std::optional<Pattern> pattern;  ///< of anything that is certain

    Known truth() const { return advice.goal == Goal::Flag ? Known::Mine : Known::Safe; }
    bool isGuess() const { return risk > 0; }
};

/// A flag that is provably wrong; or else the easiest deduction that tells the player something new, of equals a safe
/// cell before a mine and near `focus`; or else the best guess. A flag counts as a mine only where the numbers prove
/// it. The position must be possible. Nothing if there is nothing left to do.
std::optional<Hint> findHint(const Position& position, Cell focus);

/// The same, but it always leads to a cell to open. Mines that a single number gives away are taken as seen, flagged or
/// not, and a simple deduction near `focus` comes before any that is farther.
std::optional<Hint> findCellToOpen(const Position& position, Cell focus);

/// The same, however far from `focus` the easiest is.
std::optional<Hint> findEasiestCellToOpen(const Position& position, Cell focus);

/// The easiest proof that `cell` is a mine, if it is certain to be one.
std::optional<Hint> proofOfMine(Position position, Cell cell);

/// The same for a mine or a safe cell, with the mines that a single number gives away taken as seen.
std::optional<Hint> proofAt(Position position, Cell cell);

/// For a board with nothing open. `knownStart` is a cell that the player has seen to be safe.
Hint firstClickHint(const Board& board, std::optional<Cell> knownStart);

}  // namespace mines
