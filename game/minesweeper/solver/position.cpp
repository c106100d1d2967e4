#include "game/minesweeper/solver/position.hpp"
#include "game/minesweeper/rules/game.hpp"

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

Position lastPositionOf(const Game& game) {
    return positionOf(game.board().isOver() ? game.boardBeforeLastMove() : game.board());
}

bool fits(const Minefield& field, const Position& position) {
    if (field.size() != position.cells.size() || field.spec().mines != position.mines) return false;
    bool agrees = true;
    forEachPoint(field.size(), [&](Cell cell) {
        const Sight sight = position.cells[cell];
        if (isNumber(sight) && (field.isMine(cell) || field.number(cell) != static_cast<int>(sight))) agrees = false;
    });
    return agrees;
}

bool showsSameNumbers(const Position& one, const Position& other) {
    const auto unflagged = [](Sight sight) { return std::min(sight, Sight::Covered); };
    return one.cells.size() == other.cells.size() &&
           std::ranges::equal(one.cells.values(), other.cells.values(), {}, unflagged, unflagged);
}

}  // namespace mines
