#pragma once

#include <optional>

#include "game/minesweeper/view/board/overlays.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// A hint's words, right beside the cells that they are about.
struct Callout {
    Status words;
    engine::Color color;
    engine::Rect box;
    engine::Rect stem;
};

/// It covers none of the hint's cells, nor `alsoClear`, and as few numbers as it can. Nothing if there is no such
/// place in `bounds`.
std::optional<Callout> calloutFor(const Hint& hint, Status words, std::optional<Cell> alsoClear,
                                  const Viewport& viewport, const TileSource& tileOf, engine::Rect bounds,
                                  const common::Style& style);

void drawCallout(engine::Canvas& canvas, const common::Style& style, const Callout& callout);

}  // namespace mines
