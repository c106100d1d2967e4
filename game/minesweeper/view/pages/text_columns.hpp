#pragma once

#include "game/common/ui/menu_item.hpp"

namespace mines {

/// One line of a table. `percents` are the columns' widths, and must outlive it. The first is set left, the others
/// right.
inline common::Painter columnsPainter(std::span<const int> percents, std::vector<std::string> cells,
                                      engine::TextStyle first) {
    return [=, cells = std::move(cells)](engine::Canvas& canvas, const common::Style& style, engine::Rect line) {
        line = line.inset(style.scale(10), 0);
        const int width = line.w;
        engine::TextStyle text = first;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            drawText(canvas, cells[index], line.cutLeft(width * percents[index] / 100), text);
            text.align = engine::Align::Right;
        }
    };
}

}  // namespace mines
