#pragma once

#include "game/common/ui/widgets.hpp"
#include "game/village/rules/world.hpp"

namespace village {

/// Each player's strength over the rounds.
void drawChart(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const World& world);

}  // namespace village
