#pragma once

#include "engine/graphics/canvas.hpp"
#include "game/village/view/layout.hpp"

namespace village {

/// What lies under the places and the armies: roads, fields, woods, hills and ponds. None of it is part of the rules.
void drawLand(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world);

}  // namespace village
