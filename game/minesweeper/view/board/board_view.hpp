#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/callback.hpp"
#include "engine/core/log.hpp"
#include "game/common/ui/button_set.hpp"
#include "game/common/ui/click_tracker.hpp"
#include "game/minesweeper/view/board/hint_marks.hpp"
#include "game/minesweeper/view/board/minimap.hpp"
#include "game/minesweeper/view/board/navigator.hpp"
#include "game/minesweeper/view/board/overlays.hpp"

namespace mines {

struct Ring {
    Cell cell;
    engine::Color color;
};

/// All that a board may show besides its tiles.
struct Overlays {
    const Effects* effects = nullptr;
    engine::Callback<bool(Cell)> isDimmed;
    std::optional<Cell> hovered;
    std::optional<Cell> spotlight;
    std::span<const Cell> shaded;
    const Odds* odds = nullptr;
    const Hint* hint = nullptr;
    int proofStep = 0;  ///< how far the hint's proof has been followed
    std::vector<Ring> rings;
    std::optional<Cell> cursor;
    engine::Callback<void()> drawInstead;  ///< of the frame and the square cells
    engine::Callback<void()> drawOnTop;    ///< clipped like the board
};

/// Where a board is to go.
struct Fitting {
    engine::Rect room;  ///< its frame lies outside
    /// For the minimap, on a screen that has its own zoom buttons. If it is empty, both take from the room when needed.
    engine::Rect map;
    std::optional<int> fixedSide;
    Turning turning = Turning::WhereItHelps;

    friend bool operator==(const Fitting&, const Fitting&) = default;
};

/// A board on the screen, for every screen that shows one: where its cells are, zooming and panning, the minimap with
/// its buttons, and drawing. It knows nothing of playing.
class BoardView {
public:
    /// `theme` must outlive it. `tileOf` gives each cell's sprite.
    BoardView(const Theme& theme, TileSource tileOf, engine::Log log);
    BoardView(const BoardView&) = delete;
    BoardView& operator=(const BoardView&) = delete;

    void fit(engine::Size board, const Fitting& fitting, const engine::ResizeEvent& window);
    /// Tell it of the cells that were opened, or else that anything may have changed.
    void noteOpened(Cell cell) { minimap_.noteOpened(cell, viewport_); }
    void noteAllChanged();

    /// Dragging, the minimap, the wheel, pinching, and the buttons that zoom. Says whether the event
    /// was one of those, and so is no part of a move.
    bool handle(const engine::Event& event);
    /// The same for a command.
    bool run(Command command) { return navigator_.run(command); }
    /// Forgets whatever is held down.
    void cancel();
    bool isPanning() const { return navigator_.isPanning(); }

    Viewport& viewport() { return viewport_; }
    const Viewport& viewport() const { return viewport_; }
    const TileSource& tiles() const { return tileOf_; }
    /// These two are empty while the whole board shows.
    engine::Rect minimapArea() const { return viewport_.overflows() ? mapRoom_ : engine::Rect{}; }
    common::ButtonSet<Command> zoomButtons() const;

    void draw(engine::Canvas& canvas, const common::Style& style, const Overlays& overlays) const;

    /// Logs where the board is, in window coordinates, if that has changed since it was last logged.
    void logPlace();
    /// Another screen has logged its own board since.
    void forgetLoggedPlace() { logged_.clear(); }

private:
    void drawCells(engine::Canvas& canvas, const Overlays& overlays) const;

    const Theme& theme_;
    TileSource tileOf_;
    engine::Log log_;
    std::string logged_;
    float pixelsPerUnit_ = 1;

    Viewport viewport_;
    Navigator navigator_{viewport_};
    Minimap minimap_;
    engine::Rect mapRoom_;
    common::ButtonSet<Command> zoomButtons_;
    common::ClickTracker<Command> pointer_;
};

}  // namespace mines
