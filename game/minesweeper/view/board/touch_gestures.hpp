#pragma once

#include "engine/core/time.hpp"
#include "game/minesweeper/view/board/mouse_gestures.hpp"

namespace mines {

/// Turns one finger into gestures. A tap uses the tool, or chords on a number; a long press marks. A finger that
/// leaves the cell where it came down does nothing.
class TouchGestures {
public:
    /// `cover` is that of the cell, if there is one.
    void press(std::optional<Cell> cell, Cover cover, engine::Instant longPressAt);
    void move(std::optional<Cell> cell);
    Gesture release(std::optional<Cell> cell, Tool tool, engine::Instant now);
    /// The mark, once a press has lasted long enough.
    Gesture poll(engine::Instant now);
    void cancel();

    /// When poll() will have something.
    std::optional<engine::Instant> deadline() const { return deadline_; }
    Pointing pointing() const;

private:
    std::optional<Cell> cell_;
    bool isOnOpenCell_ = false;
    std::optional<engine::Instant> deadline_;
};

}  // namespace mines
