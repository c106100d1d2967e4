#pragma once

#include <optional>
#include <vector>

#include "engine/core/geometry.hpp"

namespace common {

/// Splits an area into equal cells with gaps between them, and gives them row by row.
std::vector<engine::Rect> gridOf(engine::Rect area, engine::Size cells, int gap);

/// Where an arrow key leads from `from`: the index of one of `areas`. Nothing at the edge.
std::optional<int> nextToward(engine::Point direction, engine::Rect from, const std::vector<engine::Rect>& areas);

}  // namespace common
