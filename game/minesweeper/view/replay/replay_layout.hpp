#pragma once

#include "engine/core/time.hpp"
#include "game/common/ui/button_set.hpp"
#include "game/common/ui/key_map.hpp"
#include "game/minesweeper/view/game/layout.hpp"

namespace mines {

enum class ViewerCommand {
    Back,
    Star,
    Export,
    TakeOver,
    StepBack,
    PlayPause,
    StepForward,
    ToStart,
    ToEnd,
    Slower,
    Faster,
    PreviousFinding,
    NextFinding,
    ZoomIn,
    ZoomOut,
};

extern const common::KeyMap<ViewerCommand> kViewerKeys;

struct ViewerParts {
    bool star = false;
    bool minimap = false;
};

/// Where everything in the replay viewer is. Drawing and hit-testing both ask it.
struct ReplayLayout {
    ReplayLayout(engine::Size window, ViewerParts parts);

    int xOf(engine::Millis time, engine::Millis length) const;
    engine::Millis timeAt(int x, engine::Millis length) const;

    common::Scale scale;
    BoardRoom board;
    engine::Rect figures;
    engine::Rect message;
    engine::Rect timeline;
    engine::Rect clock;
    engine::Rect speed;
    engine::Rect minimap;
    common::ButtonSet<ViewerCommand> buttons;
};

}  // namespace mines
