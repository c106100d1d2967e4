#pragma once

#include "engine/log.hpp"
#include "engine/scene.hpp"
#include "game/common/ui/menu.hpp"
#include "game/minesweeper/view/board_renderer.hpp"
#include "game/minesweeper/view/hud_renderer.hpp"

namespace mines {

/// Owns the game and its renderer, and passes input from the one piece to the next.
class MinesweeperScene final : public engine::Scene {
public:
    MinesweeperScene(const Setup& setup, engine::WindowControl& window, engine::Log log);

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override { effects_.step(); }
    void update(engine::Instant now) override { now_ = now; }
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override;

    const Game& game() const { return game_; }
    const Viewport& viewport() const { return viewport_; }
    const common::Menu& menu() const { return menu_; }
    Layout layout() const;
    Hud hud() const;
    Tile tileAt(Cell cell) const;

private:
    void on(const engine::ButtonEvent& event);
    void on(const engine::MotionEvent& event);
    void on(const engine::KeyEvent& event);
    void on(const engine::FocusEvent& event);
    void on(const engine::ResizeEvent& event);

    void run(Command command);
    void play(const Gesture& gesture);
    void startNext(Setup setup);
    void begin(Game game);
    void fitBoard();

    engine::WindowControl& window_;
    engine::Log log_;
    Game game_;
    BoardRenderer renderer_{Theme::standard()};
    engine::ResizeEvent screen_;
    Viewport viewport_;
    MouseGestures mouse_;
    common::ClickTracker<HudButton> buttons_;
    common::Menu menu_;
    Effects effects_;
    engine::Instant now_;
};

}  // namespace mines
