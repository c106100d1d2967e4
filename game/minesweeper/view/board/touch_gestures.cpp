#include "game/minesweeper/view/board/touch_gestures.hpp"

namespace mines {

void TouchGestures::press(std::optional<Cell> cell, const Board& board, engine::Instant now) {
    cancel();
    cell_ = cell;
    if (cell && !board.isOpen(*cell)) deadline_ = now + kLongPress;
}

void TouchGestures::move(std::optional<Cell> cell) {
    if (cell != cell_) cancel();
}

Gesture TouchGestures::release(std::optional<Cell> cell, const Board& board, Tool tool, engine::Instant now) {
    move(cell);
    if (!cell_) return {};
    const bool marks = (tool == Tool::Flag && !board.isOpen(*cell)) || (deadline_ && now >= *deadline_);
    cancel();
    return marks ? markAt(*cell) : digAt(*cell, board);
}

Gesture TouchGestures::poll(engine::Instant now) {
    if (!deadline_ || now < *deadline_) return {};
    const Cell cell = *cell_;
    cancel();
    return markAt(cell);
}

void TouchGestures::cancel() {
    cell_.reset();
    deadline_.reset();
}

Pointing TouchGestures::pointing(const Board& board) const {
    if (!cell_ || board.isOver()) return {};
    return {cell_, board.isOpen(*cell_) ? Pressing::Neighbourhood : Pressing::OneCell};
}

}  // namespace mines
