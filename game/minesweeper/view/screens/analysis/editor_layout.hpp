#pragma once

#include <vector>

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/screen.hpp"
#include "game/common/ui/style.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

struct EditorParts {
    std::vector<Command> bar;   ///< from the right, and so the main one first
    std::vector<Command> more;  ///< in the tray
    engine::Size brushes;       ///< columns and rows, on a wide screen
};

/// Where everything around an editor's board is. Drawing and hit-testing both ask it.
struct EditorLayout {
    EditorLayout(engine::Size window, const EditorParts& parts, bool unsavedSign);

    engine::Rect bar;
    engine::Rect title;
    engine::Rect board;
    std::vector<engine::Rect> brushes;
    engine::Rect side;  ///< for the screen's own figures
    engine::Rect message;
    common::ShellPlaces shell;
    common::ButtonSet<Command> buttons;
};

}  // namespace mines
