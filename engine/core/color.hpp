#pragma once

#include <algorithm>
#include <cstdint>

namespace engine {

/// sRGB with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// `opacity` runs from 0 to 1.
    constexpr Color faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * std::clamp(opacity, 0.F, 1.F))};
    }
    friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color kWhite{255, 255, 255};

}  // namespace engine
