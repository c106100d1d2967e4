#include "game/minesweeper/view/screens/game/zoom_memory.hpp"

namespace mines {

void ZoomMemory::noteZoom(const Viewport& viewport, float pixelsPerPoint, engine::Instant now) {
    constexpr engine::Millis kRest{500};
    const auto points = static_cast<int>(std::lround(static_cast<float>(viewport.cellSide()) / pixelsPerPoint));
    size_ = viewport.isZoomed() ? std::optional(std::clamp(points, Settings::kSmallestCell, Settings::kLargestCell))
                                : std::nullopt;
    due_ = now + kRest;
}

void ZoomMemory::saveNow() {
    if (due_) preferences_.set(&Settings::cellSize, size_);
    due_.reset();
}

std::optional<int> ZoomMemory::fixedSide(float pixelsPerPoint) const {
    const auto size = due_ ? size_ : preferences_.get().cellSize;
    return size ? std::optional(static_cast<int>(std::lround(static_cast<float>(*size) * pixelsPerPoint)))
                : std::nullopt;
}

}  // namespace mines
