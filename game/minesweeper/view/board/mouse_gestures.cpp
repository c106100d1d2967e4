#include "game/minesweeper/view/board/mouse_gestures.hpp"

namespace mines {
namespace {

ButtonInput inputOf(const engine::ButtonEvent& event) {
    const bool press = event.edge == engine::Edge::Press;
    switch (event.button) {
        case engine::MouseButton::Middle: return press ? ButtonInput::MiddlePress : ButtonInput::MiddleRelease;
        case engine::MouseButton::Right: return press ? ButtonInput::RightPress : ButtonInput::RightRelease;
        case engine::MouseButton::Left: break;
    }
    if (!press) return ButtonInput::LeftRelease;
    return event.modifier == engine::Modifier::Shift ? ButtonInput::ShiftLeftPress : ButtonInput::LeftPress;
}

}  // namespace

Gesture MouseGestures::button(engine::ButtonEvent event, std::optional<Cell> cell, const Board& board, Tool tool) {
    cell_ = cell;
    if (event.button == engine::MouseButton::Left) {
        const bool flags = tool == Tool::Flag && cell && !board.isOpen(*cell);
        if (event.edge == engine::Edge::Press) leftMarks_ = flags || event.modifier == engine::Modifier::Control;
        if (leftMarks_) event.button = engine::MouseButton::Right;
        if (event.edge == engine::Edge::Release) leftMarks_ = false;
    }
    const ButtonInput input = inputOf(event);
    // The classic logic chords on any middle release, even one whose press was cancelled.
    if (input == ButtonInput::MiddleRelease && !logic_.isMiddleDown()) return {};
    const Gesture gesture = logic_.feed(input, cell, board);
    if (!gesture.move || gesture.move->action != Action::Open) return gesture;
    if (chordsOn(*cell, board)) return chordAt(cell);
    return tool == Tool::Flag ? Gesture{} : gesture;  // it slid here from a number, and mustn't dig
}

Pointing MouseGestures::pointing(const Board& board) const {
    if (!cell_ || !board.size().contains(*cell_) || board.isOver()) return {};
    const bool onNumber = logic_.pressing() == Pressing::OneCell && chordsOn(*cell_, board);
    return {cell_, onNumber ? Pressing::Neighbourhood : logic_.pressing()};
}

}  // namespace mines
