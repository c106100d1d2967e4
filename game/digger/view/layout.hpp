#pragma once

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/card.hpp"
#include "game/digger/rules/monsters.hpp"
#include "game/digger/view/controls.hpp"

namespace digger {

/// Where everything is, for drawing and for hit-testing.
struct Layout {
    /// `cardButtons` is empty if no card shows.
    Layout(engine::Size window, std::span<const Command> cardButtons);

    common::ButtonSet<Command> buttons;
    engine::Rect counters;
    engine::Rect info;
    engine::Rect pad;
    engine::Rect map;
    common::CardLayout card;
};

/// Puts a map on the screen: whole if its cells can be large enough, and otherwise centred on the digger.
class Camera {
public:
    Camera(engine::Size map, engine::Rect room, common::Scale u, engine::Point digger);

    int cellSide() const { return side_; }
    /// The part of the screen that the map covers.
    engine::Rect window() const { return window_; }
    engine::Rect visibleCells() const;
    /// The square of something at `position`, in units.
    engine::Rect squareAt(engine::Point position) const;
    /// The nearest one, for a point off the map.
    Cell cellAt(engine::Point point) const;
    engine::Rect squareOf(Cell cell) const { return squareAt(cell * kCellUnits); }

private:
    int side_;
    engine::Rect window_;
    engine::Point origin_;
};

}  // namespace digger
