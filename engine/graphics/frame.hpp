#pragma once

#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"

namespace engine {

enum class Paint { Fill, Blend, Copy };

/// The only thing that is ever drawn: a rectangle of one colour, or of atlas pixels at 1:1, tinted.
struct Quad {
    Rect to;
    Point from;  ///< in the atlas; unused by Paint::Fill
    Color color;
    Paint paint = Paint::Fill;

    /// The part of this quad that lies in `area`.
    constexpr Quad clipped(Rect area) const {
        const Rect part = to.intersection(area);
        return {part, from + (part.origin() - to.origin()), color, paint};
    }
    friend constexpr bool operator==(const Quad&, const Quad&) = default;
};

/// One picture of the whole window.
struct Frame {
    Size size;
    Color background;
    std::vector<Quad> quads;  ///< back to front, all within `size`

    friend bool operator==(const Frame&, const Frame&) = default;
};

}  // namespace engine
