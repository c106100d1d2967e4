#pragma once

#include "game/minesweeper/profile/settings.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/board/pad_repeat.hpp"
#include "game/minesweeper/view/board/touch_gestures.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_map.hpp"

namespace mines {

/// What the player did to a target: said that it is safe, or a mine.
struct PuzzleClaim {
    PuzzleTarget target;
    Known claimed = Known::Safe;
};

/// A puzzle on the screen, with its input and its cursor. It turns the mouse, a finger, keys and a gamepad into claims.
class PuzzleBoard {
public:
    /// All of them must outlive it.
    PuzzleBoard(const puzzles::Puzzle& puzzle, const std::vector<Known>& settled, const Settings& settings,
                const Theme& theme, engine::Log log);

    void fit(engine::Rect room, const engine::ResizeEvent& window);
    std::optional<PuzzleClaim> handle(const engine::Event& event, std::optional<Command> command, engine::Instant now);
    /// For a long press, and for a direction that is held on a gamepad. Call it at deadline().
    std::optional<PuzzleClaim> poll(engine::Instant now);
    std::optional<engine::Instant> deadline() const { return engine::earliest(touch_.deadline(), held_.deadline()); }
    /// Forgets whatever is held down.
    void cancel();
    void showCursorAt(PuzzleTarget target);
    void reveal(PuzzleTarget target) { view_.viewport().reveal(map_.squareOf(map_.placeOf(target))); }

    /// By the pointer, the latest tap or the cursor.
    std::optional<PuzzleTarget> pointedAt() const { return pointedAt_; }
    bool showsCursor() const { return showsCursor_; }
    Tool tool() const { return tool_; }
    const PuzzleMap& map() const { return map_; }
    BoardView& view() { return view_; }
    const BoardView& view() const { return view_; }
    const Viewport& viewport() const { return view_.viewport(); }

private:
    bool isCovered(PuzzleTarget target) const;
    Tile tileOfSquare(Cell square) const;
    bool scrollsWith(const engine::Event& event, std::optional<Command> command);
    std::optional<PuzzleClaim> button(const engine::ButtonEvent& event, engine::Instant now);
    std::optional<PuzzleClaim> run(Command command);
    PuzzleTarget nextTo(PuzzleTarget from, engine::Point direction) const;
    void moveCursor(Command way);

    const puzzles::Puzzle& puzzle_;
    const std::vector<Known>& settled_;
    const Settings& settings_;
    PuzzleMap map_;
    BoardView view_;
    TouchGestures touch_;
    common::ClickTracker<PuzzleTarget> mouse_;
    PadRepeat held_;
    Tool tool_ = Tool::Dig;
    std::optional<PuzzleTarget> pointedAt_;
    bool showsCursor_ = false;

    struct Drag {
        engine::Point from;
        bool scrolls = false;
    };
    std::optional<Drag> drag_;
};

}  // namespace mines
