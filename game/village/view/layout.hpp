#pragma once

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/card.hpp"
#include "game/village/view/order_draft.hpp"

namespace village {

enum class Moment { Orders, OrdersWithPrompt, Handover, Ending };

/// Where everything is, for drawing and for hit-testing.
struct Layout {
    Layout(engine::Size window, const World& world, Tab tab, Moment moment);

    /// Empty if it isn't on this screen.
    engine::Rect areaOf(Spot spot) const { return spots.areaOf(spot); }

    common::ButtonSet<Spot> spots;
    engine::Rect status;
    engine::Rect stock;
    engine::Rect map;
    std::vector<engine::Rect> villages;  ///< the square of each one's picture; its label hangs below
    std::array<engine::Rect, kTroops.size()> troopRows;
    engine::Rect targetName;
    engine::Rect forecast;
    engine::Rect chart;
    common::CardLayout card;

private:
    void placeVillages(const World& world, common::Scale u);
    void placePanel(engine::Rect panel, Tab tab, common::Scale u);
    void placeAttack(engine::Rect area, common::Scale u);
};

}  // namespace village
