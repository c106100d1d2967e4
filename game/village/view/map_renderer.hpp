#pragma once

#include "game/village/view/layout.hpp"
#include "game/village/view/show.hpp"

namespace village {

/// The world at rest, with signs where the latest battles were.
void drawMap(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world,
             std::optional<Place> target);
void drawMap(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Show& show);

}  // namespace village
