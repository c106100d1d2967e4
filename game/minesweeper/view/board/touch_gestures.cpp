#include "game/minesweeper/view/board/touch_gestures.hpp"

namespace mines {

void TouchGestures::press(std::optional<Cell> cell, Cover cover, engine::Instant longPressAt) {
    cancel();
    cell_ = cell;
    isOnOpenCell_ = cover == Cover::Open;
    if (cell && !isOnOpenCell_) deadline_ = longPressAt;
}

void TouchGestures::move(std::optional<Cell> cell) {
    if (cell != cell_) cancel();
}

Gesture TouchGestures::release(std::optional<Cell> cell, Tool tool, engine::Instant now) {
    move(cell);
    if (!cell_) return {};
    const bool marks = tool == Tool::Flag || (deadline_ && now >= *deadline_);
    cancel();
    if (isOnOpenCell_) return chordAt(cell);
    return marks ? markAt(*cell) : Gesture{Move{Action::Open, *cell}, {.left = 1}};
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

Pointing TouchGestures::pointing() const {
    if (!cell_) return {};
    return {cell_, isOnOpenCell_ ? Pressing::Neighbourhood : Pressing::OneCell};
}

}  // namespace mines
