#pragma once

#include "game/minesweeper/replay/formats/board_text.hpp"
#include "game/minesweeper/rules/board.hpp"
#include "tests/support/test.hpp"

namespace mines {

/// A board from rows in which '*' is a mine.
inline Board boardOf(const std::vector<std::string>& rows, Rules rules = {}) {
    const engine::Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    std::vector<Cell> mines;
    forEachPoint(size, [&](Cell cell) {
        if (rows[cell.y][cell.x] == '*') mines.push_back(cell);
    });
    const Minefield field(size, mines);
    return {{field.spec(), rules}, field};
}

/// Rows joined by '/': a digit or '*' if open, else '#', 'F' or '?'.
inline std::string pictureOf(const Board& board) {
    std::string picture;
    forEachPoint(board.size(), [&](Cell cell) {
        if (cell.x == 0 && cell.y > 0) picture += '/';
        if (!board.isOpen(cell)) {
            picture += "#F?"[static_cast<int>(board.cover(cell))];
        } else {
            picture += board.field()->isMine(cell) ? '*' : static_cast<char>('0' + board.field()->number(cell));
        }
    });
    return picture;
}

inline std::vector<Cell> cellsWhere(engine::Size size, const engine::Callback<bool(Cell)>& wanted) {
    std::vector<Cell> cells;
    forEachPoint(size, [&](Cell cell) {
        if (wanted(cell)) cells.push_back(cell);
    });
    return cells;
}

inline Position parsePosition(std::string_view text) {
    return *readMine(text).position;
}

}  // namespace mines
