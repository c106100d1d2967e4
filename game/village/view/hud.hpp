#pragma once

#include "game/village/view/forecast.hpp"
#include "game/village/view/layout.hpp"
#include "game/village/view/prompts.hpp"
#include "game/village/view/report.hpp"

namespace village {

/// Whose turn it is, the round and the stock.
void drawHud(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world);
void drawReport(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world);
/// On a plate. If there is no room for all, the last line is `more`, which says how many are left out.
void drawLines(engine::Canvas& canvas, const common::Style& style, engine::Rect area, std::span<const ReportLine> lines,
               std::string_view keyForMore = {});
void drawForecast(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Forecast& forecast);
void drawPrompt(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Prompts& prompts,
                const common::ClickTracker<Spot>& pointer);
/// The card that one human leaves for the next; without its button.
void drawHandover(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world);

/// The card that tells how the game ended, `age` steps after it did.
void drawFinale(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world, int age);

}  // namespace village
