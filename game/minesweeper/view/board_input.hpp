#pragma once

#include "game/minesweeper/view/touch_gestures.hpp"
#include "game/minesweeper/view/viewport.hpp"

namespace mines {

/// All input to the board itself. It becomes a gesture, or moves the viewport or the keyboard's cursor.
class BoardInput {
public:
    explicit BoardInput(Viewport& viewport) : viewport_(viewport) {}

    /// `minimap` is its room, if it shows.
    Gesture button(const engine::ButtonEvent& event, const Board& board, engine::Rect minimap, engine::Instant now);
    void motion(engine::Point at);
    void wheel(const engine::WheelEvent& event);
    void pinch(const engine::PinchEvent& event);
    Gesture key(const engine::KeyEvent& event, const Board& board);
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
    /// A held button that may turn into panning.
    struct Drag {
        engine::Point from;
        int slack = 0;         ///< how far it can move and still be a click; 0 once it is panning
        engine::Rect minimap;  ///< if it began on the minimap
    };

    void beginDrag(const engine::ButtonEvent& event, engine::Rect minimap);
    void arrow(engine::Point direction, engine::Modifier modifier);
    bool showCursor();

    Viewport& viewport_;
    MouseGestures mouse_;
    TouchGestures touch_;
    engine::Device device_ = engine::Device::Mouse;  ///< the one last used
    Tool tool_ = Tool::Dig;
    std::optional<Drag> drag_;
    std::optional<Cell> cursor_;
    bool cursorShown_ = false;
};

}  // namespace mines
