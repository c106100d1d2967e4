#pragma once

#include "game/minesweeper/rules/setup.hpp"

namespace mines {

/// One of the eight ways to turn or mirror a board.
struct Symmetry {
    static constexpr int kCount = 8;
    static constexpr int kCountKeepingShape = 4;  ///< these come first, and the very first changes nothing

    bool mirrorsX = false;
    bool mirrorsY = false;
    bool swapsAxes = false;

    static constexpr Symmetry numbered(int index) {
        return {.mirrorsX = (index & 1) != 0, .mirrorsY = (index & 2) != 0, .swapsAxes = (index & 4) != 0};
    }

    constexpr engine::Size of(engine::Size size) const { return swapsAxes ? engine::Size{size.h, size.w} : size; }
    /// `size` is the board's before the change.
    constexpr Cell of(Cell cell, engine::Size size) const {
        if (mirrorsX) cell.x = size.w - 1 - cell.x;
        if (mirrorsY) cell.y = size.h - 1 - cell.y;
        return swapsAxes ? Cell{cell.y, cell.x} : cell;
    }
};

}  // namespace mines
