#pragma once

#include "game/minesweeper/solver/counting/counter.hpp"

// Questions about one position. For many in a row, use Knowledge and Player instead.
namespace mines {

struct Odds {
    CountStatus status = CountStatus::Exact;
    /// Each covered cell's chance of being a mine. Empty unless the count was exact: there are no estimates.
    engine::Grid<std::optional<double>> chances;
    std::string problem;  ///< otherwise why not, for the player
};

Odds oddsOf(const Position& position, Counter& counter);

/// A safe cell, or else the guess that the computer would make. Nothing if only mines are left. The position must be
/// a possible one.
std::optional<Cell> bestMoveIn(const Position& position);

/// What the move that lost a game was.
struct Verdict {
    enum class Kind {
        ForcedGuess,  ///< nothing was safe, and nothing was clearly better
        PoorGuess,    ///< nothing was safe, but something was safer
        Mistake,      ///< something was safe, or this was certainly a mine
    };

    Kind kind = Kind::ForcedGuess;
    double risk = 0;
    std::optional<Cell> better;  ///< the nearest safe cell, or the better guess
    double betterRisk = 0;
};

/// `before` is the position before `fatal` was opened. Nothing if it is too hard to count.
std::optional<Verdict> judgeLoss(const Position& before, std::span<const Cell> fatal);

}  // namespace mines
