#include "game/minesweeper/rules/button_logic.hpp"

#include <utility>

namespace mines {

Gesture ButtonLogic::feed(ButtonInput input, std::optional<Cell> cell, const Board& board) {
    switch (input) {
        case ButtonInput::ShiftLeftPress: shift_ = true; [[fallthrough]];
        case ButtonInput::LeftPress: pressLeft(); break;
        case ButtonInput::LeftRelease: return releaseLeft(cell);
        case ButtonInput::RightPress: return pressRight(cell, board);
        case ButtonInput::RightRelease: return releaseRight(cell);
        case ButtonInput::MiddlePress: middleDown_ = true; break;
        case ButtonInput::MiddleRelease: middleDown_ = false; return chordAt(cell);
        case ButtonInput::SecondPress:
            state_ = state_ == State::RightIdle || state_ == State::BothIdle ? State::BothIdle : State::Both;
            break;
    }
    return {};
}

Pressing ButtonLogic::pressing() const {
    if (middleDown_ || state_ == State::Both || state_ == State::BothIdle) return Pressing::Neighbourhood;
    if (state_ == State::Left) return shift_ ? Pressing::Neighbourhood : Pressing::OneCell;
    return Pressing::Nothing;
}

void ButtonLogic::pressLeft() {
    switch (state_) {
        case State::Up: state_ = State::Left; break;
        case State::Right: state_ = State::Both; break;
        case State::RightIdle: state_ = State::BothIdle; break;
        default: break;
    }
}

Gesture ButtonLogic::pressRight(std::optional<Cell> cell, const Board& board) {
    if (state_ == State::Left || state_ == State::LeftSpent) state_ = State::Both;
    if (state_ != State::Up) return {};
    if (!cell || board.isOpen(*cell)) {
        state_ = State::RightIdle;
        return {std::nullopt, {.right = 1}};
    }
    state_ = State::Right;
    return markAt(*cell);
}

Gesture ButtonLogic::releaseLeft(std::optional<Cell> cell) {
    const bool shift = std::exchange(shift_, false);
    switch (state_) {
        case State::Left:
            state_ = State::Up;
            if (shift) return chordAt(cell);
            return {cell ? std::optional(Move{Action::Open, *cell}) : std::nullopt, {.left = 1}};
        case State::LeftSpent: state_ = State::Up; return {};
        case State::Both:
        case State::BothIdle: return endChord(cell, State::Right);
        default: return {};
    }
}

Gesture ButtonLogic::releaseRight(std::optional<Cell> cell) {
    shift_ = false;
    switch (state_) {
        case State::Right:
        case State::RightIdle: state_ = State::Up; return {};
        case State::Both:
        case State::BothIdle: return endChord(cell, State::LeftSpent);
        default: return {};
    }
}

Gesture ButtonLogic::endChord(std::optional<Cell> cell, State next) {
    Gesture gesture = chordAt(cell);
    if (state_ == State::BothIdle) gesture.clicks.right = -1;
    state_ = next;
    return gesture;
}

Gesture chordAt(std::optional<Cell> cell) {
    if (!cell) return {};
    return {Move{Action::Chord, *cell}, {.chord = 1}};
}

Gesture digAt(Cell cell, const Board& board) {
    if (board.isOpen(cell)) return chordAt(cell);
    return {Move{Action::Open, cell}, {.left = 1}};
}

}  // namespace mines
