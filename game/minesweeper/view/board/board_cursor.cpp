#include "game/minesweeper/view/board/board_cursor.hpp"

#include <utility>

namespace mines {

void BoardCursor::notePad(const engine::Event& event, std::optional<Command> command, engine::Instant now) {
    held_.note(event, command, now);
    if (command && std::holds_alternative<engine::PadEvent>(event)) pointer_.reset();
}

void BoardCursor::followPointer(engine::Point at) {
    pointer_ = at;
    if (const auto cell = viewport_.cellAt(at)) followPress(cell);
}

void BoardCursor::followPress(std::optional<Cell> cell) {
    isShown_ = false;
    if (cell) cell_ = cell;
}

void BoardCursor::poll(engine::Instant now) {
    if (const auto way = held_.poll(now)) move(*way);
}

/// Says whether it was in view already. A key never acts on a cell that the player can't see is chosen.
bool BoardCursor::show() {
    const bool inView = cell_ && viewport_.visibleCells().contains(*cell_);
    if (!inView) cell_ = viewport_.visibleCells().centre();
    return std::exchange(isShown_, true) && inView;
}

void BoardCursor::showAt(Cell cell) {
    pointer_.reset();
    cell_ = cell;
    isShown_ = true;
    viewport_.reveal(cell);
}

void BoardCursor::move(Command way) {
    pointer_.reset();
    if (!show()) return;
    const int step = way >= Command::FarLeft ? 5 : 1;
    const engine::Point from = viewport_.toShown(*cell_);
    const auto moved = [&](int place, int direction, int length) {
        const int to = std::clamp(place + direction * step, 0, length - 1);
        return to == place && direction != 0 && settings_.cursorWraps ? length - 1 - place : to;
    };
    showAt(viewport_.toCell({moved(from.x, directionOf(way)->x, viewport_.shown().w),
                             moved(from.y, directionOf(way)->y, viewport_.shown().h)}));
}

std::optional<Cell> BoardCursor::cellForKey() {
    if (const auto cell = pointer_ ? viewport_.cellAt(*pointer_) : std::nullopt) return cell;
    return show() ? cell_ : std::nullopt;
}

}  // namespace mines
