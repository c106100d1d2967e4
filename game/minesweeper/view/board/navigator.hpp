#pragma once

#include "game/minesweeper/view/board/viewport.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

/// Zooms and pans a viewport: by dragging, the minimap, the wheel, pinching and keys.
class Navigator {
public:
    explicit Navigator(Viewport& viewport) : viewport_(viewport) {}

    /// `minimap` is its room, if it shows.
    void button(const engine::ButtonEvent& event, engine::Rect minimap);
    void motion(engine::Point at);
    void wheel(const engine::WheelEvent& event);
    void pinch(const engine::PinchEvent& event);
    /// Says whether it was one that zooms or pans.
    bool run(Command command);
    void cancel() { drag_.reset(); }

    /// The button that is down is moving the board, and so is no click.
    bool isPanning() const { return drag_ && drag_->slack == 0; }

private:
    struct Drag {
        engine::Point from;
        int slack = 0;         ///< how far it can move and still be a click
        engine::Rect minimap;  ///< if it began there
    };

    Viewport& viewport_;
    std::optional<Drag> drag_;
};

}  // namespace mines
