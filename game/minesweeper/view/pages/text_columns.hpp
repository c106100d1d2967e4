#pragma once

#include <span>
#include <string>

#include "engine/graphics/text.hpp"
#include "game/common/ui/style.hpp"

namespace mines {

/// One line of a table. `percents` are the columns' widths. The first is set left, and the others right.
inline void drawColumns(engine::Canvas& canvas, const common::Style& style, engine::Rect line,
                        std::span<const int> percents, std::span<const std::string> cells, engine::TextStyle text) {
    line = line.inset(style.scale(10), 0);
    const int width = line.w;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        drawText(canvas, cells[index], line.cutLeft(width * percents[index] / 100), text);
        text.align = engine::Align::Right;
    }
}

}  // namespace mines
