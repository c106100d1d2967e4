#pragma once

#include <vector>

#include "game/minesweeper/view/board/viewport.hpp"
#include "game/minesweeper/view/input/commands.hpp"

namespace mines {

enum class ButtonLook { Plate, Back, Flat, Game, Face, Switch };

struct HudButton {
    Command command = Command::Restart;
    ButtonLook look = ButtonLook::Plate;
    engine::Rect area;

    friend bool operator==(const HudButton&, const HudButton&) = default;
};

/// The parts that come and go. None of them moves the board's room.
struct HudParts {
    bool message = false;
    bool toolSwitch = false;
    bool minimap = false;
    bool replay = false;  ///< the game is over, so its button takes the place of Hint
    bool study = false;   ///< a position from a file, with no game to control
};

/// The minimap and its buttons, at the side of the board's room.
struct MapPanel {
    MapPanel(engine::Rect room, common::Scale u);

    BoardRoom board;
    engine::Rect map;
    engine::Rect zoomOut;
    engine::Rect zoomIn;
};

/// Where everything around the board is. Drawing and hit-testing both ask it.
struct Layout {
    Layout(engine::Size window, HudParts parts);

    std::optional<HudButton> buttonAt(engine::Point point) const;

    common::Scale scale;
    BoardRoom board;
    engine::Rect title;  ///< only a study has it, in place of the next three
    engine::Rect counter;
    engine::Rect face;
    engine::Rect clock;
    engine::Rect message;  ///< empty without one
    engine::Rect minimap;  ///< likewise
    std::vector<HudButton> buttons;

private:
    void placeHeader(engine::Rect bar, engine::Rect secondRow, HudParts parts);
    void placeStudy(engine::Rect bar, engine::Rect strip);
    void placeFooter(engine::Rect strip, HudParts parts);
};

}  // namespace mines
