#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/profile/library/games.hpp"
#include "game/minesweeper/profile/profile.hpp"
#include "game/minesweeper/replay/figures.hpp"
#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/proof/proof_panel.hpp"
#include "game/minesweeper/view/screens/replay/replay_renderer.hpp"
#include "game/minesweeper/view/speech/audible_grid.hpp"

namespace mines {

/// Plays a replay, with the coach's findings along its timeline.
class ReplayScreen final : public common::Screen, public Audible {
public:
    ReplayScreen(OpenedReplay opened, Profile& profile, const Settings& settings, common::Shell& shell,
                 Navigation& navigation, const Theme& theme, const engine::Callback<void()>& wake);

    void handle(const engine::Event& event, engine::Instant now) override;
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {.stepping = player_.isPlaying() && !dragging_}; }
    void onShown(engine::Instant now) override;
    void onMenu(common::MenuState state) override;
    common::ShellPlaces shellPlaces() const override { return layout().shell; }
    std::unique_ptr<AudibleBoard> audibleBoard() override;

    const ReplayPlayer& player() const { return player_; }
    const BoardView& view() const { return view_; }
    const ProofPanel& proof() const { return proof_; }
    ReplayLayout layout() const;
    LiveFigures figures() const { return {threeBv_, player_.playback().game().clicks(), player_.time()}; }
    Status status() const;
    /// Blocks until the coach, and the search for the fewest clicks, are done.
    void finishReview();

private:
    void handleTimeline(const engine::Event& event);

    const Board& board() const { return player_.playback().board(); }
    std::span<const Finding> findings() const;
    /// The one about the next move, while the replay stands still before it.
    const Finding* shownFinding() const;
    std::optional<Lesson> shownLesson() const;
    bool canRun(Command command) const;
    void run(Command command);
    std::string playerToExport() const;
    void takeAnswers();
    void toggleStar();
    void show(const Finding& finding);
    void showNextFinding();
    void showPreviousFinding();
    void grabTimeline(int x);
    void letGo();
    void followBoard();
    void followFinding();
    void drawButtons(engine::Canvas& canvas, const common::Style& style, const ReplayLayout& places) const;

    OpenedReplay opened_;
    std::string title_;
    Profile& profile_;
    const Settings& settings_;
    common::Shell& shell_;
    Navigation& navigation_;
    const Theme& theme_;
    ReplayPlayer player_{opened_.replay};
    std::optional<Review> review_;
    std::optional<ListedGame> listed_;  ///< as the library has it
    GameFigures finalFigures_;
    Phase ending_;
    std::optional<Par> par_;

    BoardView view_;
    BoardCursor readingCursor_{view_.viewport(), settings_};  ///< only speech moves it
    ProofPanel proof_{viewerKeys(), view_, shell_};
    ThreeBv threeBv_;
    std::optional<int> followed_;  ///< how many steps the two above have seen
    common::ClickTracker<Command> buttons_;
    bool dragging_ = false;

    common::Worker coach_;  ///< after the replay, which the jobs read
    common::Worker searcher_;
    common::Task<std::optional<ListedGame>> finding_;
    common::Task<Review> reviewing_;
    common::Task<Par> searching_;
};

}  // namespace mines
