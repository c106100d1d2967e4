#pragma once

#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/view/game/layout.hpp"
#include "game/minesweeper/view/game/status.hpp"
#include "game/minesweeper/view/input/touch_gestures.hpp"

namespace mines {

/// In the order of assets/minesweeper/hud.svg.
enum class Face { Smiling, Tense, Dead, Cool, Asleep };

/// What the strips above and below the board show.
struct Hud {
    std::string game;       ///< the level and the start rule
    std::string shortGame;  ///< the same, for where there is little room
    int minesLeft = 0;
    std::string clock;
    Face face = Face::Smiling;
    std::optional<Status> status;
    Tool tool = Tool::Dig;
    std::vector<Command> unavailable;
};

void drawHud(engine::Canvas& canvas, const common::Palette& palette, const Layout& layout, const Hud& hud,
             const common::ClickTracker<HudButton>& pointer);

/// Takes the place of the board.
void drawPause(engine::Canvas& canvas, const common::Style& style, engine::Rect area);

}  // namespace mines
