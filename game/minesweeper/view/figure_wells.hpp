#pragma once

#include <span>
#include <string>

#include "engine/graphics/canvas.hpp"
#include "game/common/ui/menu_item.hpp"
#include "game/common/ui/style.hpp"

namespace mines {

struct Figure {
    std::string name;
    std::string value;
};

/// What the figures lie on.
enum class Ground { Page, Panel };

/// Each in a box of its own, `across` to a row.
void drawFigureWells(engine::Canvas& canvas, const common::Style& style, engine::Rect area,
                     std::span<const Figure> figures, int across, Ground ground = Ground::Page);
/// The same, for a page.
common::Painter wellsPainter(std::vector<Figure> figures, int across);
/// Side by side, and with nothing around them.
void drawFigureStrip(engine::Canvas& canvas, const common::Style& style, engine::Rect area,
                     std::span<const Figure> figures);

}  // namespace mines
