#pragma once

#include <vector>

#include "engine/core/geometry.hpp"

namespace common {

/// Splits an area into equal cells with gaps between them, and gives them row by row.
std::vector<engine::Rect> gridOf(engine::Rect area, engine::Size cells, int gap);

}  // namespace common
