#pragma once

#include "game/village/view/layout.hpp"

namespace village {

struct MapMarks {
    std::optional<Seat> target;
    /// How far the armies are through their next march, from 0 to 1; nothing while they rest.
    std::optional<float> marching;
};

void drawMap(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world,
             MapMarks marks);

}  // namespace village
