#pragma once

#include "game/minesweeper/rules/board.hpp"

namespace mines {

class Game;

/// What a player can see of one cell. The numbers 0 to 8 are their own values.
enum class Sight : std::uint8_t { Covered = 9, Flagged };

constexpr bool isNumber(Sight sight) {
    return sight < Sight::Covered;
}

/// All that the solver is ever told. It has no room for a hidden mine, so the solver cannot cheat.
struct Position {
    engine::Grid<Sight> cells;
    int mines = 0;  ///< on the whole board, flagged or not

    friend bool operator==(const Position&, const Position&) = default;
};

/// An exploded mine counts as covered.
Position positionOf(const Board& board);
/// The last that had a move to make: the present one, or that before the move which ended the game.
Position lastPositionOf(const Game& game);

/// Whatever their flags and totals.
bool showsSameNumbers(const Position& one, const Position& other);

/// Whether those mines give that position.
bool fits(const Minefield& field, const Position& position);

}  // namespace mines
