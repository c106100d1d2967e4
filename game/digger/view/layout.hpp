#pragma once

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/style.hpp"
#include "game/digger/rules/monsters.hpp"
#include "game/digger/view/controls.hpp"

namespace digger {

struct LayoutParts {
    std::vector<Command> buttons;  ///< of the card
    bool result = false;           ///< the card is a panel beside the map, and not a strip below it
    bool pad = false;
};

/// Where everything is, for drawing and for hit-testing. Nothing ever lies over the map.
struct Layout {
    Layout(engine::Size window, const LayoutParts& parts);

    common::ButtonSet<Command> buttons;
    engine::Rect counters;
    engine::Rect map;
    engine::Rect pad;    ///< empty if it doesn't show
    engine::Rect card;   ///< with its buttons
    engine::Rect words;  ///< without them
};

enum class Framing { Playing, Overview };

/// Puts a map on the screen: whole if its cells can be large enough, and otherwise centred on the digger. An overview
/// makes do with tiny cells.
class Camera {
public:
    Camera(engine::Size map, engine::Rect room, common::Scale u, engine::Point digger,
           Framing framing = Framing::Playing);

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
