#pragma once

#include "engine/graphics/canvas.hpp"
#include "game/common/ui/style.hpp"
#include "game/village/view/show.hpp"

namespace village {

/// From close by: two sides charge and fight, and only then does it say who won.
void drawBattle(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Show& show);

}  // namespace village
