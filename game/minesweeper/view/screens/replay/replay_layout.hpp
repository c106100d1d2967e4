#pragma once

#include "engine/core/time.hpp"
#include "game/common/ui/button_set.hpp"
#include "game/common/ui/screen.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

struct ViewerParts {
    bool star = false;
    bool lesson = false;
    bool unsavedSign = false;
};

/// Where everything in the replay viewer is. Drawing and hit-testing both ask it.
struct ReplayLayout {
    ReplayLayout(engine::Size window, ViewerParts parts);

    int xOf(engine::Millis time, engine::Millis length) const;
    engine::Millis timeAt(int x, engine::Millis length) const;

    common::Scale scale;
    engine::Rect board;
    engine::Rect figures;
    engine::Rect message;
    engine::Rect timeline;
    engine::Rect clock;
    engine::Rect speed;
    common::ShellPlaces shell;
    common::ButtonSet<Command> buttons;
};

}  // namespace mines
