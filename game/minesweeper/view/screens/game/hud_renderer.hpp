#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/minesweeper/view/board/mouse_gestures.hpp"
#include "game/minesweeper/view/board/symbols.hpp"
#include "game/minesweeper/view/screens/game/layout.hpp"
#include "game/minesweeper/view/screens/game/result_card.hpp"

namespace mines {

/// What shows around the board.
struct HudContents {
    std::string game;       ///< the level and the start rule
    std::string shortGame;  ///< the same, for where there is little room
    int minesLeft = 0;
    std::string clock;
    Face face = Face::Smiling;
    std::optional<Status> status;
    std::optional<ResultCard> result;
    std::vector<Figure> counters;
    Tool tool = Tool::Dig;
    std::vector<Command> unavailable;
};

void drawHud(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const HudContents& hud,
             const common::ClickTracker<HudButton>& pointer);

/// Takes the place of the board.
void drawPause(engine::Canvas& canvas, const common::Style& style, engine::Rect area);

}  // namespace mines
