#pragma once

#include "game/minesweeper/view/board/navigator.hpp"
#include "game/minesweeper/view/input/touch_gestures.hpp"

namespace mines {

/// Turns the input that a BoardView has no use for into gestures, and moves the keyboard's cursor.
class BoardInput {
public:
    explicit BoardInput(Viewport& viewport) : viewport_(viewport) {}

    Gesture handle(const engine::Event& event, const Board& board, engine::Instant now);
    Gesture poll(engine::Instant now) { return touch_.poll(now); }
    std::optional<engine::Instant> deadline() const { return touch_.deadline(); }

    /// Forgets whatever is held down.
    void cancel();

    void switchTool() { tool_ = tool_ == Tool::Dig ? Tool::Flag : Tool::Dig; }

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

    Viewport& viewport_;
    MouseGestures mouse_;
    TouchGestures touch_;
    engine::Device device_ = engine::Device::Mouse;  ///< the one last used
    Tool tool_ = Tool::Dig;

    std::optional<Cell> cursor_;
    bool cursorShown_ = false;
};

}  // namespace mines
