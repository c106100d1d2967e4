#include "game/minesweeper/solver/position.hpp"

namespace mines {

Position positionOf(const Board& board) {
    Position position{engine::Grid<Sight>(board.size(), Sight::Covered), board.setup().board.mines};
    forEachPoint(board.size(), [&](Cell cell) {
        if (board.cover(cell) == Cover::Flag) position.cells[cell] = Sight::Flagged;
        if (board.isOpen(cell) && !board.field()->isMine(cell)) {
            position.cells[cell] = static_cast<Sight>(board.field()->number(cell));
        }
    });
    return position;
}

}  // namespace mines
