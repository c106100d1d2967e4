#pragma once

#include "game/minesweeper/view/screen_context.hpp"

namespace mines {

/// The calendar of daily boards at `month`, which the page changes. It refers to all three.
common::MenuPage dailyPage(const DailyResults& results, std::chrono::year_month& month, const ScreenContext& context);

/// "Expert · Hard no-guess", and how the day went.
std::array<std::string, 2> linesAbout(Day day, const DailyResults& results);
/// The last seven days, as a picture.
common::Painter weekPainter(const DailyResults& results, Day today);

}  // namespace mines
