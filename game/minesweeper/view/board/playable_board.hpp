#pragma once

#include "game/minesweeper/profile/settings.hpp"
#include "game/minesweeper/view/board/board_cursor.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/board/touch_gestures.hpp"
#include "game/minesweeper/view/speech/audible_grid.hpp"

namespace mines {

/// A BoardView with its input, hover and cursor. It turns the mouse, a finger, keys and a gamepad into gestures.
class PlayableBoard {
public:
    /// `settings` and `theme` must outlive it.
    PlayableBoard(const Settings& settings, const Theme& theme, TileSource tileOf, engine::Log log);

    /// `command` is what the screen's table or its buttons made of the event, if anything.
    Gesture handle(const engine::Event& event, std::optional<Command> command, const Board& board, engine::Instant now);
    /// For a long press, and for a direction that is held on a gamepad. Call it at deadline().
    Gesture poll(engine::Instant now);
    std::optional<engine::Instant> deadline() const;
    /// Forgets whatever is held down.
    void cancel();

    BoardView& view() { return view_; }
    const BoardView& view() const { return view_; }
    Viewport& viewport() { return view_.viewport(); }
    const Viewport& viewport() const { return view_.viewport(); }
    Tool tool() const { return tool_; }
    void takeUp(Tool tool) { tool_ = tool; }
    /// Nothing unless keys or a gamepad are in use.
    std::optional<Cell> cursor() const { return cursor_.isShown() ? cursor_.cell() : std::nullopt; }
    Pointing pointing(const Board& board) const;
    void addHoverAndCursor(Overlays& overlays, const Board& board) const;
    /// For speech. It must not outlive this.
    std::unique_ptr<AudibleBoard> audible(TileSource tileOf) {
        return audibleGrid(viewport(), std::move(tileOf), cursor_);
    }

private:
    engine::Event withTouchMode(engine::Event event) const;
    Gesture follow(const engine::Event& event, const Board& board, engine::Instant now);
    Gesture button(const engine::ButtonEvent& event, const Board& board, engine::Instant now);
    Gesture run(Command command, const Board& board);
    void cancelGestures();

    const Settings& settings_;
    BoardView view_;
    MouseGestures mouse_;
    TouchGestures touch_;
    engine::Device device_ = engine::Device::Mouse;  ///< the one last used
    Tool tool_ = Tool::Dig;

    BoardCursor cursor_{view_.viewport(), settings_};
};

}  // namespace mines
