#pragma once

#include <vector>

#include "game/common/ui/screen.hpp"
#include "game/minesweeper/view/board/viewport.hpp"
#include "game/minesweeper/view/input/commands.hpp"

namespace mines {

enum class ButtonLook { Plate, Flat, Game, Face, Switch };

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
    bool notice = false;
    bool unsavedSign = false;
    bool replay = false;  ///< the game is over, so its button takes the place of Hint
};

/// Where everything around the board is. Drawing and hit-testing both ask it.
struct Layout {
    Layout(engine::Size window, HudParts parts);

    std::optional<HudButton> buttonAt(engine::Point point) const;

    common::Scale scale;
    engine::Rect board;
    engine::Rect counter;
    engine::Rect face;
    engine::Rect clock;
    engine::Rect message;  ///< empty without one
    common::ShellPlaces shell;
    std::vector<HudButton> buttons;

private:
    void placeHeader(engine::Rect bar, engine::Rect secondRow, HudParts parts);
    void placeMessages(engine::Rect area, HudParts parts);
    void placeFooter(engine::Rect strip, HudParts parts);
};

}  // namespace mines
