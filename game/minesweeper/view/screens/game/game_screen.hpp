#pragma once

#include <optional>

#include "game/minesweeper/play/assistant.hpp"
#include "game/minesweeper/play/par_finder.hpp"
#include "game/minesweeper/view/board/board_input.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/pages/menus.hpp"
#include "game/minesweeper/view/screen_context.hpp"
#include "game/minesweeper/view/screens/game/hud_renderer.hpp"
#include "game/minesweeper/view/screens/game/zoom_memory.hpp"

namespace mines {

/// The game itself. It passes input from one piece to the next.
class GameScreen final : public common::Screen, private MenuHost {
public:
    GameScreen(const Launch& launch, const ScreenContext& context);
    /// Saves the game.
    ~GameScreen() override;
    GameScreen(const GameScreen&) = delete;
    GameScreen& operator=(const GameScreen&) = delete;

    void handle(const engine::Event& event, engine::Instant now) override;
    void onPad(const engine::PadEvent& event, engine::Instant now) override;
    void step() override { effects_.step(); }
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    void presented() override;
    engine::Schedule schedule() const override;
    void onShown(engine::Instant now) override;
    void onHidden(engine::Instant now) override;
    void onExit(engine::Instant now) override;
    common::ShellPlaces shellPlaces() const override { return layout().shell; }

    /// Goes on, as practice, from so many steps into a replay.
    void takeOver(const Replay& replay, int steps);
    void open(const SharedBoard& board);
    void importFrom(const common::Path& path) { menus_.importFrom(path); }
    /// Makes them the settings, and goes to their game.
    void playBy(BoardSpec board, const Rules& rules);

    const Session& session() const { return session_; }
    const BoardView& view() const { return view_; }
    const Viewport& viewport() const { return view_.viewport(); }
    const BoardInput& input() const { return input_; }
    Assistant& assistant() { return assistant_; }
    ParFinder& parFinder() { return parFinder_; }
    bool isPaused() const { return paused_; }
    Layout layout() const;
    Hud hud() const;
    Tile tileAt(Cell cell) const;

private:
    // What commands do. These are in game_screen_commands.cpp.
    bool canRun(Command command) const override;
    void run(Command command) override;
    void changeRules(const Rules& rules) override;
    void choose(const Category& category) override;
    void assist(void (Assistant::*action)());
    void watchReplay();
    void shareBoard();
    void startLevel(BoardSpec level);
    void openMenu(void (Menus::*page)());
    void toggleWhy();
    void endWelcome();
    void dismissExplanation();

    // Where events go. These are in game_screen_input.cpp.
    bool handleHud(const engine::Event& event);
    void handlePause(const engine::Event& event);
    void handleBoard(const engine::Event& event);
    bool wasMeantForBoard(const engine::ButtonEvent& event) const;
    void revealBarIfAskedFor(const engine::Event& event);

    engine::Instant now() const { return context_.shell.now(); }
    const Settings& settings() const { return context_.preferences.get(); }
    const Board& board() const { return session_.board(); }
    bool boardShows() const { return inFront_ && !paused_ && !menu().isOpen(); }
    void play(const Gesture& gesture);
    void playByHand(const Gesture& gesture);
    void zoom(Zoom change);
    void noteZoom(int sideBefore);
    void pauseIfUnderWay();
    void showNewBoard();
    void fitBoard();
    void settle();
    void revealWhatTheSolverPointsAt();

    // What shows. These are in game_screen_picture.cpp.
    const Hint* shownHint() const;
    std::optional<Lesson> shownLesson() const;
    std::optional<Status> hintWords() const;
    std::optional<Callout> callout() const;
    std::optional<Status> status() const;
    HudParts parts() const;
    Overlays overlays() const;

    ScreenContext context_;
    Session session_;
    Assistant assistant_;
    ParFinder parFinder_;
    Menus menus_;
    Effects effects_;
    BoardView view_;
    BoardInput input_{view_.viewport()};
    ZoomMemory zoomMemory_;
    common::ClickTracker<HudButton> buttons_;

    engine::ResizeEvent window_{{800, 480}};
    std::optional<Cell> pointedOut_;  ///< the cell that the solver last had the viewport show
    Fitting fitting_;
    std::optional<Board> why_;    ///< the board before the fatal move, while Why? shows it
    engine::Rect boardAtEnd_;     ///< where it was before it made room for the result
    engine::Instant strayUntil_;  ///< input until then may still be meant for the game that has ended
    bool resultOpened_ = false;
    bool barRevealed_ = false;  ///< on a quiet screen
    bool pressIsOnCallout_ = false;
    bool inFront_ = false;
    bool leftForLesson_ = false;  ///< and so, as after the menu, needs no click to go on
    bool paused_;
    bool firstFrame_ = true;
};

}  // namespace mines
