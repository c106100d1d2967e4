#pragma once

#include "engine/input/event.hpp"
#include "game/minesweeper/rules/button_logic.hpp"
#include "game/minesweeper/view/board/tiles.hpp"

namespace mines {

/// What a tap or a left click on a covered cell does.
enum class Tool { Dig, Flag };

/// Turns the mouse into gestures: the classic button logic, plus a chord for a left click on a number. With Ctrl or the
/// flag tool, the left button marks.
class MouseGestures {
public:
    /// `cell` is the one under the pointer.
    Gesture button(engine::ButtonEvent event, std::optional<Cell> cell, const Board& board, Tool tool);
    /// A Ctrl+click is in progress, whether or not Ctrl is still down.
    bool isMarkingByLeft() const { return leftMarks_; }
    void setLeftClickChords(bool on) { leftClickChords_ = on; }
    void move(std::optional<Cell> cell) { cell_ = cell; }
    /// Forgets the buttons that are down; releasing them will do nothing.
    void cancel() {
        logic_ = {};
        leftMarks_ = false;
    }

    Pointing pointing(const Board& board) const;

private:
    bool chordsOn(Cell cell, const Board& board) const {
        return board.isOpen(cell) && (leftClickChords_ || board.flagsObviousMinesAt(cell));
    }

    ButtonLogic logic_;
    bool leftClickChords_ = true;
    bool leftMarks_ = false;  ///< for the press in progress
    std::optional<Cell> cell_;
};

}  // namespace mines
