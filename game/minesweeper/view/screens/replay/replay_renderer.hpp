#pragma once

#include "game/minesweeper/replay/coach.hpp"
#include "game/minesweeper/replay/replay_player.hpp"
#include "game/minesweeper/rules/difficulty.hpp"
#include "game/minesweeper/view/board/viewport.hpp"
#include "game/minesweeper/view/screens/replay/replay_layout.hpp"
#include "game/minesweeper/view/status_line.hpp"

// The parts of the replay viewer that aren't the board.
namespace mines {

/// How the game stands at the moment that is shown.
struct LiveFigures {
    ThreeBv threeBv;
    Clicks clicks;
    engine::Millis time{};
};

Tone toneOf(Judgement judgement);

void drawFigures(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const LiveFigures& figures);
void drawCommentary(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Status& status);
/// With the clock and the speed. Each kind of finding has a shape of its own, as well as a colour.
void drawTimeline(engine::Canvas& canvas, const common::Palette& palette, const ReplayLayout& layout,
                  const ReplayPlayer& player, std::span<const Finding> findings);
void drawPointer(engine::Canvas& canvas, const common::Style& style, const Viewport& viewport, const PointerPath& path,
                 engine::Millis time);

}  // namespace mines
