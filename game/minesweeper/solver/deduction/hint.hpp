#pragma once

#include "game/minesweeper/solver/deduction/advice.hpp"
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

struct Hint {
    Advice advice;
    Reason reason = Reason::Guess;
    /// The numbers that it rests on. Of two, the first has mines outside the second's reach, or none to spare.
    std::vector<Cell> numbers;
    std::vector<Cell> provenMines;  ///< around those numbers, that it counts on
    std::vector<Cell> shared;       ///< TwoNumbers: the unknown cells that both touch
    int mines = 0;  ///< TwoNumbers: how many the shared cells hold. MineCount: how many are left to find
    double risk = 0;
    double lowestRisk = 0;  ///< on the board; the best guess isn't always the safest
    bool wrongFlag = false;
    std::optional<Pattern> pattern;  ///< of anything that is certain

    bool isGuess() const { return risk > 0; }
};

/// A flag that is provably wrong; or else the easiest deduction that tells the player something new, of equals a safe
/// cell before a mine and near `focus`; or else the best guess. A flag counts as a mine only where the numbers prove
/// it. The position must be possible. Nothing if there is nothing left to do.
std::optional<Hint> findHint(const Position& position, Cell focus);

/// The same, but it always leads to a cell to open. Mines that a single number gives away are taken as seen, flagged or
/// not, and a simple deduction near `focus` comes before any that is farther.
std::optional<Hint> findCellToOpen(const Position& position, Cell focus);

/// The easiest proof that `cell` is a mine, if it is certain to be one.
std::optional<Hint> proofOfMine(Position position, Cell cell);

/// The same for a mine or a safe cell, with the mines that a single number gives away taken as seen.
std::optional<Hint> proofAt(Position position, Cell cell);

/// For a board with nothing open. `knownStart` is a cell that the player has seen to be safe.
Hint firstClickHint(const Board& board, std::optional<Cell> knownStart);

}  // namespace mines
