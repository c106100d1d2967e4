#pragma once

#include <vector>

#include "game/common/ui/style.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

enum class ButtonLook { Plate, Flat, Face };

struct HudButton {
    Command command = Command::Restart;
    ButtonLook look = ButtonLook::Plate;
    engine::Rect area;

    friend bool operator==(const HudButton&, const HudButton&) = default;
};

/// The strip below the board is all buttons, until there is something to say.
enum class Footer { Buttons, Message };

/// Where everything around the board is. Drawing and hit-testing both ask it. The board's place never depends on
/// the footer.
struct Layout {
    Layout() = default;
    Layout(engine::Size window, Footer footer);

    std::optional<HudButton> buttonAt(engine::Point point) const;

    common::Scale scale;
    engine::Rect board;
    engine::Rect counter;
    engine::Rect face;
    engine::Rect clock;
    engine::Rect message;
    std::vector<HudButton> buttons;
};

}  // namespace mines
