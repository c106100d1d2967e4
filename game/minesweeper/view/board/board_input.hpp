#pragma once

#include "engine/input/pad.hpp"
#include "game/minesweeper/view/board/navigator.hpp"
#include "game/minesweeper/view/board/touch_gestures.hpp"

namespace mines {

/// Turns the input that a BoardView has no use for into gestures, and moves the keyboard's cursor.
class BoardInput {
public:
    explicit BoardInput(Viewport& viewport) : viewport_(viewport) {}

    /// In touch mode the left button is a finger.
    engine::Event withTouchMode(engine::Event event, bool touchMode) const;
    Gesture handle(const engine::Event& event, const Board& board, engine::Instant now);
    /// The directions move the cursor, A digs or chords, and X marks.
    Gesture pad(const engine::PadEvent& event, const Board& board, engine::Instant now);
    Gesture poll(engine::Instant now);
    std::optional<engine::Instant> deadline() const;

    /// Forgets whatever is held down.
    void cancel();

    void setLeftClickChords(bool on) { mouse_.setLeftClickChords(on); }
    void setTool(Tool tool) { tool_ = tool; }

    Tool tool() const { return tool_; }
    /// Nothing unless the keyboard is in use.
    std::optional<Cell> cursor() const {
        return cursorShown_ && viewport_.boardSize().contains(*cursor_) ? cursor_ : std::nullopt;
    }
    Pointing pointing(const Board& board) const;

private:
    Gesture button(const engine::ButtonEvent& event, const Board& board, engine::Instant now);
    Gesture key(const engine::KeyEvent& event, const Board& board);
    void arrow(engine::Point direction, engine::Modifier modifier);
    bool showCursor();
    std::optional<Cell> cellForKey();

    Viewport& viewport_;
    MouseGestures mouse_;
    TouchGestures touch_;
    engine::Device device_ = engine::Device::Mouse;  ///< the one last used
    Tool tool_ = Tool::Dig;

    std::optional<Cell> cursor_;
    bool cursorShown_ = false;
    std::optional<engine::Point> pointer_;  ///< if it has moved since the cursor did

    struct HeldDirection {
        engine::Point direction;
        engine::Instant repeatAt;
    };
    std::optional<HeldDirection> held_;  ///< on a gamepad
};

}  // namespace mines
