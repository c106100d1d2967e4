#pragma once

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/card.hpp"
#include "game/village/view/order_draft.hpp"

namespace village {

enum class Moment { Orders, OrdersWithPrompt, Show, Handover, Ending };

inline constexpr std::array kTabCommands{Command::Build, Command::Train, Command::Attack, Command::Armies,
                                         Command::Trade};

/// Where everything is, for drawing and for hit-testing.
struct Layout {
    Layout(engine::Size window, const World& world, const OrderDraft& draft, Moment moment);
    /// Of the map alone.
    Layout(engine::Rect area, const World& world, common::Scale u) : map(area) { placeMap(world, u); }

    /// Empty if it isn't on this screen.
    engine::Rect areaOf(Spot spot) const { return spots.areaOf(spot); }

    /// The rows of the open tab, which the digits choose.
    std::vector<Spot> rows() const;
    int rowOf(Spot spot) const;
    /// Of one of the world's locations.
    engine::Point pointOf(engine::Point location) const;

    common::ButtonSet<Spot> spots;
    engine::Rect status;
    engine::Rect stock;
    engine::Rect map;
    std::vector<engine::Rect> places;  ///< the square of each one's picture
    std::vector<engine::Rect> labels;  ///< by place
    engine::Rect panel;
    engine::Rect report;
    engine::Rect prompt;
    engine::Rect advice;  ///< what a list leaves of the panel
    std::array<engine::Rect, kTroops.size()> troopRows;
    engine::Rect targetName;
    engine::Rect forecast;
    engine::Rect chart;
    common::CardLayout card;

private:
    void placeMap(const World& world, common::Scale u);
    void placePanel(const World& world, const OrderDraft& draft, common::Scale u);
    void placePlots(engine::Rect area, const World& world, Tab tab, common::Scale u);
    void placeTraining(engine::Rect area, common::Scale u);
    void placeAttack(engine::Rect area, common::Scale u);
    void placeArmies(engine::Rect area, const World& world, int page, common::Scale u);

    engine::Rect ring_;  ///< round the villages' locations
    engine::Rect room_;  ///< that it is stretched to
};

}  // namespace village
