#pragma once

#include <array>

#include "engine/core/geometry.hpp"

namespace digger {

using Cell = engine::Point;

enum class Direction { Right, Down, Left, Up };

inline constexpr std::array kDirections{Direction::Right, Direction::Down, Direction::Left, Direction::Up};

constexpr Direction opposite(Direction direction) {
    return kDirections[(static_cast<int>(direction) + 2) % 4];
}

/// `length` that way from the origin.
constexpr engine::Point toward(Direction direction, int length = 1) {
    const std::array<engine::Point, 4> steps{{{length, 0}, {0, length}, {-length, 0}, {0, -length}}};
    return steps[static_cast<int>(direction)];
}

}  // namespace digger
