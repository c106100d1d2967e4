#pragma once

#include "engine/event.hpp"
#include "game/minesweeper/rules/button_logic.hpp"
#include "game/minesweeper/view/board/tiles.hpp"

namespace mines {

/// Turns the mouse into gestures: the classic button logic, plus a chord for a left click on a number.
class MouseGestures {
public:
    /// `cell` is the one under the pointer.
    Gesture button(const engine::ButtonEvent& event, std::optional<Cell> cell, const Board& board);
    void move(std::optional<Cell> cell) { cell_ = cell; }
    /// Forgets the buttons that are down; releasing them will do nothing.
    void cancel() { logic_ = {}; }

    Pointing pointing(const Board& board) const;

private:
    ButtonLogic logic_;
    std::optional<Cell> cell_;
};

}  // namespace mines
