#pragma once

#include <cstdint>

#include "engine/core/grid.hpp"
#include "engine/graphics/frame.hpp"

namespace engine {

/// Finds where a frame differs from the one before, by hashing the quads that touch each tile of the window.
class DamageTracker {
public:
    /// Rectangles that don't overlap, and cover every pixel that may have changed.
    std::vector<Rect> damage(const Frame& frame);
    /// The next frame is damaged all over.
    void invalidate() { shown_ = {}; }

private:
    Grid<std::uint64_t> shown_;
};

}  // namespace engine
