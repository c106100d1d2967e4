#pragma once

#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/view/layout.hpp"
#include "game/minesweeper/view/status.hpp"

namespace mines {

/// In the order of assets/minesweeper/hud.svg.
enum class Face { Smiling, Tense, Dead, Cool, Asleep };

/// What the strips above and below the board show.
struct Hud {
    std::string game;  ///< the level and the start rule
    int minesLeft = 0;
    std::string clock;
    Face face = Face::Smiling;
    std::optional<Status> status;
};

void drawHud(engine::Canvas& canvas, const common::Palette& palette, const Layout& layout, const Hud& hud,
             const common::ClickTracker<HudButton>& pointer);

}  // namespace mines
