#pragma once

#include <stop_token>

#include "game/common/ui/echo_filter.hpp"
#include "game/common/ui/menu.hpp"
#include "game/minesweeper/view/board/board_renderer.hpp"
#include "game/minesweeper/view/board/minimap.hpp"
#include "game/minesweeper/view/board/navigator.hpp"
#include "game/minesweeper/view/board/place_log.hpp"
#include "game/minesweeper/view/replay/replay_renderer.hpp"
#include "game/minesweeper/view/viewer_context.hpp"

namespace mines {

/// Plays a replay, with the coach's findings along its timeline.
class ReplayScreen final : public engine::Scene {
public:
    ReplayScreen(OpenedReplay opened, Theme theme, ViewerContext context, engine::Instant now);
    ~ReplayScreen() override { leaving_.request_stop(); }

    void handle(const engine::Event& event, engine::Instant now) override;
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {player_.isPlaying() && !dragging_}; }

    const ReplayPlayer& player() const { return player_; }
    const common::Menu& menu() const { return menu_; }
    ReplayLayout layout() const;
    LiveFigures figures() const { return {threeBv_, player_.playback().game().clicks(), player_.time()}; }
    Status status() const;
    /// Blocks until the coach is done.
    void finishReview();

private:
    void on(const engine::ButtonEvent& event);
    void on(const engine::MotionEvent& event);
    void on(const engine::WheelEvent& event) { navigator_.wheel(event); }
    void on(const engine::PinchEvent& event);
    void on(const engine::KeyEvent& event);
    void on(const engine::FocusEvent& event);
    void on(const engine::ResizeEvent& event);
    void on(const engine::Event& /*other*/) {}

    const Board& board() const { return player_.playback().board(); }
    std::span<const Finding> findings() const;
    /// The one about the next move, while the replay stands still before it.
    const Finding* shownFinding() const;
    bool canRun(ViewerCommand command) const;
    void run(ViewerCommand command);
    void show(const Finding& finding);
    void showNextFinding();
    void showPreviousFinding();
    void grabTimeline(int x);
    void letGo();
    void followBoard();
    void drawButtons(engine::Canvas& canvas, const common::Style& style, const ReplayLayout& places) const;

    OpenedReplay opened_;
    std::string title_;
    BoardRenderer renderer_;
    ViewerContext context_;
    PlaceLog placeLog_;
    ReplayPlayer player_{opened_.replay};
    std::optional<Review> review_;
    bool starred_;

    engine::ResizeEvent screen_;
    Viewport viewport_;
    Navigator navigator_{viewport_};
    Minimap minimap_;
    ThreeBv threeBv_;
    std::optional<int> followed_;  ///< how many steps the two above have seen
    common::ClickTracker<ViewerCommand> buttons_;
    common::Menu menu_;
    common::EchoFilter echoes_;
    int helpTopic_ = 0;
    bool dragging_ = false;
    engine::Instant now_;
    std::stop_source leaving_;
    common::Worker coach_;  ///< last, since its job reads the replay
};

}  // namespace mines
