#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "game/minesweeper/play/preferences.hpp"
#include "game/minesweeper/view/board/viewport.hpp"

namespace mines {

/// Makes the zoom that the player chooses the `cell-size` setting, once they have let it rest.
class ZoomMemory {
public:
    explicit ZoomMemory(Preferences& preferences) : preferences_(preferences) {}

    void noteZoom(const Viewport& viewport, float pixelsPerPoint, engine::Instant now);
    std::optional<engine::Instant> due() const { return due_; }
    void saveNow();

    /// In pixels.
    std::optional<int> fixedSide(float pixelsPerPoint) const;

private:
    Preferences& preferences_;
    std::optional<int> size_;
    std::optional<engine::Instant> due_;
};

}  // namespace mines
