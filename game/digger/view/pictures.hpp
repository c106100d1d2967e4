#pragma once

#include "game/common/ui/menu_item.hpp"
#include "game/digger/rules/level.hpp"

namespace digger {

/// A small scene, in rows that end in '|'. It has the symbols of a level file, but for w, c and h for the monsters and
/// f for a frightened one, and L, T, S, P and Z for the gifts of a life, time, stones, points and power. `stage`
/// chooses the scenery.
common::Painter scenePainter(std::string_view rows, int stage = 0);

/// A plan of the level, in plain colours.
void drawPlan(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Level& level);

}  // namespace digger
