#pragma once

#include <optional>

#include "game/minesweeper/rules/button_logic.hpp"
#include "game/minesweeper/solver/position.hpp"
#include "game/minesweeper/view/board/effects.hpp"
#include "game/minesweeper/view/board/theme.hpp"

// Which sprite a cell shows.
namespace mines {

/// What the pointer does to the look of the board.
struct Pointing {
    std::optional<Cell> cell;
    Pressing pressing = Pressing::Nothing;

    /// Whether `other` is within the press. Cells that can't be opened don't give way even so.
    bool presses(Cell other) const {
        if (!cell || pressing == Pressing::Nothing) return false;
        return kingDistance(*cell, other) <= (pressing == Pressing::Neighbourhood ? 1 : 0);
    }
};

Tile tileFor(const Board& board, Cell cell, const Pointing& pointing = {}, const Effects& effects = {});
Tile tileFor(Sight sight);

/// How a cell with that tile is covered.
Cover coverOf(Tile tile);

}  // namespace mines
