#pragma once

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/screen.hpp"
#include "game/common/ui/style.hpp"
#include "game/minesweeper/puzzle/puzzle.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

struct PuzzleParts {
    bool tools = false;  ///< Dig, Flag and a way to zoom in; the board brings the way out
    std::optional<Command> main;
    bool unsavedSign = false;
};

/// Where everything around a puzzle is. Drawing and hit-testing both ask it. Only the window moves the board.
struct PuzzleLayout {
    struct Counter {
        int clue = 0;
        engine::Rect area;
    };

    PuzzleLayout(engine::Size window, const puzzles::Puzzle& puzzle, const PuzzleParts& parts);

    engine::Rect bar;
    engine::Rect title;
    engine::Rect board;
    std::vector<Counter> counters;  ///< the total, and the colours
    engine::Rect panel;             ///< a proof takes its place
    engine::Rect words;
    engine::Rect standing;
    common::ShellPlaces shell;
    common::ButtonSet<Command> buttons;

private:
    void placeCounters(engine::Rect& side, const puzzles::Puzzle& puzzle, common::Scale u);
};

}  // namespace mines
