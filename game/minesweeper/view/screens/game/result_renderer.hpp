#pragma once

#include "game/minesweeper/view/screens/game/result_card.hpp"

namespace mines {

/// Both leave the buttons to drawHud().
void drawResultPanel(engine::Canvas& canvas, const common::Style& style, engine::Rect panel, engine::Rect contents,
                     const ResultCard& card);
void drawResultStrip(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const ResultCard& card);

}  // namespace mines
