#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include "game/common/worker.hpp"
#include "game/minesweeper/play/par_finder.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/pages/details_page.hpp"
#include "game/minesweeper/view/screen_context.hpp"
#include "game/minesweeper/view/screens/replay/replay_renderer.hpp"

namespace mines {

/// Plays a replay, with the coach's findings along its timeline.
class ReplayScreen final : public common::Screen {
public:
    ReplayScreen(OpenedReplay opened, const ScreenContext& context);
    ~ReplayScreen() override { leaving_.request_stop(); }
    ReplayScreen(const ReplayScreen&) = delete;
    ReplayScreen& operator=(const ReplayScreen&) = delete;

    void handle(const engine::Event& event, engine::Instant now) override;
    void onPad(const engine::PadEvent& event, engine::Instant now) override;
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {.stepping = player_.isPlaying() && !dragging_}; }
    void onShown(engine::Instant now) override;
    common::ShellPlaces shellPlaces() const override { return layout().shell; }

    const ReplayPlayer& player() const { return player_; }
    const BoardView& view() const { return view_; }
    ReplayLayout layout() const;
    LiveFigures figures() const { return {threeBv_, player_.playback().game().clicks(), player_.time()}; }
    Status status() const;
    /// Blocks until the coach, and the search for the fewest clicks, are done.
    void finishReview();

private:
    void handleControls(const engine::Event& event);
    void handleTimeline(const engine::Event& event);

    const Board& board() const { return player_.playback().board(); }
    std::span<const Finding> findings() const;
    /// The one about the next move, while the replay stands still before it.
    const Finding* shownFinding() const;
    std::optional<Lesson> shownLesson() const;
    bool canRun(ViewerCommand command) const;
    void run(ViewerCommand command);
    void stopForMenu();
    void toggleStar();
    void openDetails();
    ReplayActions actions();
    void show(const Finding& finding);
    void showNextFinding();
    void showPreviousFinding();
    void grabTimeline(int x);
    void letGo();
    void followBoard();
    void drawButtons(engine::Canvas& canvas, const common::Style& style, const ReplayLayout& places) const;

    OpenedReplay opened_;
    std::string title_;
    ScreenContext context_;
    ReplayPlayer player_{opened_.replay};
    std::optional<Review> review_;
    bool starred_;
    GameFigures finalFigures_;
    Phase ending_;
    ParFinder parFinder_;

    BoardView view_;
    ThreeBv threeBv_;
    std::optional<int> followed_;  ///< how many steps the two above have seen
    common::ClickTracker<ViewerCommand> buttons_;
    bool dragging_ = false;

    std::stop_source leaving_;
    common::Worker coach_;  ///< last, since its job reads the replay
};

}  // namespace mines
