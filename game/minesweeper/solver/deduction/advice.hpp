#pragma once

#include "game/minesweeper/solver/position.hpp"

namespace mines {

enum class Goal { Open, Flag };

/// Something to do to one cell.
struct Advice {
    Goal goal = Goal::Open;
    Cell cell;
};

/// The next move towards it: a protected flag has to come off first, and a question mark takes two marks to become a
/// flag. Nothing once it is done.
std::optional<Move> nextMoveFor(Advice advice, const Board& board);

/// What the computer would do next, beginning near `from`: all that it is sure of, or else one guess. Something must
/// be open already, and the game not over.
std::vector<Advice> planFor(const Position& position, Cell from);

}  // namespace mines
