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

    void noteZoom(const Viewport& viewport, float pixelsPerPoint, engine::Instant now) {
        constexpr engine::Millis kRest{500};
        const auto points = static_cast<int>(std::lround(static_cast<float>(viewport.cellSide()) / pixelsPerPoint));
        size_ = viewport.isZoomed() ? std::optional(std::clamp(points, Settings::kSmallestCell, Settings::kLargestCell))
                                    : std::nullopt;
        due_ = now + kRest;
    }
    std::optional<engine::Instant> due() const { return due_; }
    void saveNow() {
        if (due_) preferences_.set(&Settings::cellSize, size_);
        due_.reset();
    }

    /// In pixels.
    std::optional<int> fixedSide(float pixelsPerPoint) const {
        const auto size = due_ ? size_ : preferences_.get().cellSize;
        return size ? std::optional(static_cast<int>(std::lround(static_cast<float>(*size) * pixelsPerPoint)))
                    : std::nullopt;
    }

private:
    Preferences& preferences_;
    std::optional<int> size_;
    std::optional<engine::Instant> due_;
};

}  // namespace mines
