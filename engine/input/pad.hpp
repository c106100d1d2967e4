#pragma once

#include <optional>

#include "engine/input/event.hpp"

namespace engine {

/// Named as on an Xbox pad. The left stick presses the same four directions as the cross.
enum class PadButton { Up, Down, Left, Right, A, B, X, Y, LeftShoulder, RightShoulder, Start, Back };

/// It is no part of Event, because a game may visit that variant with a case for each of its types.
struct PadEvent {
    PadButton button;
    Edge edge;
};

/// One step that way; nothing unless it is a direction.
constexpr std::optional<Point> directionOf(PadButton button) {
    switch (button) {
        case PadButton::Up: return Point{0, -1};
        case PadButton::Down: return Point{0, 1};
        case PadButton::Left: return Point{-1, 0};
        case PadButton::Right: return Point{1, 0};
        default: return std::nullopt;
    }
}

}  // namespace engine
