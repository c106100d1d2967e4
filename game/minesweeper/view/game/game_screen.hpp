#pragma once

#include "engine/core/synth.hpp"
#include "engine/scene.hpp"
#include "game/common/ui/echo_filter.hpp"
#include "game/minesweeper/view/board/board_renderer.hpp"
#include "game/minesweeper/view/board/minimap.hpp"
#include "game/minesweeper/view/board/place_log.hpp"
#include "game/minesweeper/view/game/hud_renderer.hpp"
#include "game/minesweeper/view/input/board_input.hpp"
#include "game/minesweeper/view/menus/menus.hpp"

namespace mines {

/// What the scene is given. All of it must outlive the scene.
struct SceneContext {
    Profile& profile;
    engine::WindowControl& window;
    engine::Speaker& speaker;
    engine::Log log;
    std::function<void()> wake;  ///< makes the loop run a pass; called from other threads
    std::function<void(const OpenedReplay&)> watch;
};

/// Owns the game and its renderer, and passes input from one piece to the next.
class GameScreen final : public engine::Scene, private MenuHost {
public:
    GameScreen(const Launch& launch, SceneContext context);
    /// Saves the game.
    ~GameScreen() override;
    GameScreen(const GameScreen&) = delete;
    GameScreen& operator=(const GameScreen&) = delete;

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override { effects_.step(); }
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    void presented() override;
    engine::Schedule schedule() const override;

    /// Goes on, as practice, from so many steps into a replay.
    void takeOver(const Replay& replay, int steps, engine::Instant now);
    /// A viewer that covered the scene has gone.
    void comeBack();
    void closeMenu() { menus_.menu().close(); }

    const Session& session() const { return session_; }
    const Viewport& viewport() const { return viewport_; }
    const common::Menu& menu() const { return menus_.menu(); }
    const BoardInput& input() const { return input_; }
    Assistant& assistant() { return assistant_; }
    bool isPaused() const { return paused_; }
    Layout layout() const;
    Hud hud() const;
    Tile tileAt(Cell cell) const;

private:
    enum class Refit { Always, IfChanged };

    bool canRun(Command command) const override;
    void run(Command command) override;
    void change(const Settings& settings) override;

    void on(engine::ButtonEvent event);
    void on(const engine::MotionEvent& event);
    void on(const engine::WheelEvent& event);
    void on(const engine::PinchEvent& event);
    void on(const engine::KeyEvent& event);
    void on(const engine::FocusEvent& event);
    void on(const engine::ResizeEvent& event);
    void on(const engine::Event& /*other*/) {}

    const Board& board() const { return session_.board(); }
    bool boardShows() const { return !paused_ && !menu().isOpen(); }
    std::optional<Status> status() const;
    void play(const Gesture& gesture);
    void playByHand(const Gesture& gesture);
    void assist(void (Assistant::*action)());
    void redrawMinimap();
    void watchReplay();
    void startLevel(BoardSpec level);
    void openMenu(void (Menus::*page)());
    void showGame();
    void fitBoard(Refit refit);
    void settle();
    void drawBoard(engine::Canvas& canvas, const Layout& places) const;

    SceneContext context_;
    Session session_;
    Assistant assistant_;
    ThemeLibrary themes_;
    BoardRenderer renderer_;
    Menus menus_;
    engine::ResizeEvent screen_;
    Viewport viewport_;
    BoardInput input_{viewport_};
    Minimap minimap_;
    Effects effects_;
    common::ClickTracker<HudButton> buttons_;
    common::EchoFilter echoes_;
    PlaceLog placeLog_;
    std::optional<Cell> pointedOut_;  ///< the cell that the solver last had the viewport show
    engine::Instant now_;
    bool paused_;
    bool fingerSeen_ = false;
    bool firstFrame_ = true;
};

}  // namespace mines
