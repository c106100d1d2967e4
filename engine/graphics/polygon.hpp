#pragma once

#include <vector>

#include "engine/graphics/sdl.hpp"

namespace engine {

/// A white shape, to be tinted. Its lengths are in parts of a pixel.
struct PolygonShape {
    static constexpr int kParts = 4;

    std::vector<Point> corners;  ///< around the point at which it is drawn
    int inset = 0;               ///< from its edges
    int thickness = 0;           ///< of an outline; 0 to fill it
    bool isShaded = false;       ///< darker towards the bottom

    /// The pixels that it may touch.
    Rect bounds() const;
    SurfaceHandle rasterise() const;
    std::vector<int> key() const;
};

}  // namespace engine
