#pragma once

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/screen.hpp"
#include "game/minesweeper/view/commands.hpp"
#include "game/minesweeper/view/screens/training/course.hpp"

namespace mines {

/// Where everything on the training screen is. Drawing and hit-testing both ask it.
struct TrainingLayout {
    TrainingLayout(engine::Size window, common::Scale u, const Slide& slide, bool unsavedSign);

    engine::Rect title;
    engine::Rect pips;
    engine::Rect counter;
    engine::Rect board;
    engine::Rect card;
    engine::Rect words;
    common::ShellPlaces shell;
    common::ButtonSet<Command> buttons;
};

/// All but the board and the buttons.
void drawSlide(engine::Canvas& canvas, const common::Style& style, const TrainingLayout& layout, const Slide& slide);

}  // namespace mines
