#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace mines::puzzles {

/// A cell has about the area of a square with this side.
inline constexpr int kCellUnits = 1000;

/// Its corners, clockwise, with y growing downwards.
using Polygon = std::vector<engine::Point>;

constexpr std::int64_t dotProduct(engine::Point a, engine::Point b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

/// Positive if `b` is a clockwise turn from `a`.
constexpr std::int64_t crossProduct(engine::Point a, engine::Point b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

/// The mean of its corners.
engine::Point middleOf(const Polygon& polygon);
/// Negative if its corners run anticlockwise.
std::int64_t twiceAreaOf(const Polygon& polygon);
Polygon shiftedBy(Polygon polygon, engine::Point offset);
/// From the least to the greatest coordinates of their corners. There must be one.
engine::Rect boundsOf(std::span<const Polygon> polygons);

}  // namespace mines::puzzles
