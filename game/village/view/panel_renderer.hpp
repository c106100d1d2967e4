#pragma once

#include "game/village/view/layout.hpp"

namespace village {

/// The tabs, what the chosen one holds, and End turn.
void drawOrders(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Game& game,
                const OrderDraft& draft, const common::ClickTracker<Spot>& pointer);

/// The line along which a slider's knob moves.
engine::Rect trackOf(engine::Rect slider);

}  // namespace village
