// What the analysis says of a position, and of a cell.
#pragma once

#include "game/minesweeper/play/analyst.hpp"
#include "game/minesweeper/view/board/theme.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// Nothing if the position has odds.
std::optional<Status> troubleWith(const Position& position, const Analyst::Appraisal& appraisal);

void drawForecast(engine::Canvas& canvas, const common::Style& style, const Theme& theme, engine::Rect area,
                  const std::optional<CellForecast>& forecast);

}  // namespace mines
