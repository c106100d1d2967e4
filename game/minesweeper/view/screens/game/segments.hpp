#pragma once

#include <string_view>

#include "engine/graphics/canvas.hpp"

namespace mines {

/// Red digits of seven segments on black, set to the right. Anything but a digit, '-' or ':' is a decimal sign.
void drawSegments(engine::Canvas& canvas, engine::Rect area, std::string_view text);

}  // namespace mines
