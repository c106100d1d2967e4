#pragma once

#include "game/digger/view/card.hpp"
#include "game/digger/view/map_renderer.hpp"

namespace digger {

void drawCounters(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Game& game);
void drawPad(engine::Canvas& canvas, const common::Style& style, engine::Rect pad, const Controls& controls);
/// Without its buttons.
void drawCard(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Card& card);
/// Three, of which `stars` are full.
void drawStars(engine::Canvas& canvas, const common::Style& style, engine::Rect area, int stars, int units);

}  // namespace digger
