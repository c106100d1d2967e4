#pragma once

#include <memory>
#include <optional>

#include "game/minesweeper/view/board/board_input.hpp"
#include "game/minesweeper/view/board/board_view.hpp"
#include "game/minesweeper/view/screen_context.hpp"
#include "game/minesweeper/view/screens/training/training_layout.hpp"

namespace mines {

/// Shows a course's slides, and hands it the player's moves.
class TrainingScreen final : public common::Screen {
public:
    TrainingScreen(std::unique_ptr<Course> course, const ScreenContext& context);

    void handle(const engine::Event& event, engine::Instant now) override;
    void onPad(const engine::PadEvent& event, engine::Instant now) override;
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {.wakeAt = input_.deadline()}; }
    common::ShellPlaces shellPlaces() const override { return layout().shell; }

    Course& course() { return *course_; }
    const Slide& slide() const { return slide_; }
    const Viewport& viewport() const { return view_.viewport(); }
    TrainingLayout layout() const { return {window_.pixels, slide_, context_.shell.showsUnsavedSign()}; }

private:
    bool takesMoves() const { return slide_.board != nullptr && slide_.next.empty(); }
    bool canRun(TrainingCommand command) const;
    void run(TrainingCommand command);
    void handleBoard(const engine::Event& event, engine::Instant now);
    void play(const Gesture& gesture);
    /// Call it after every change to the course, since the slide points into that.
    void followCourse();
    Tile tileAt(Cell cell) const;
    void drawBoard(engine::Canvas& canvas, const common::Style& style) const;

    std::unique_ptr<Course> course_;
    ScreenContext context_;
    Slide slide_;
    engine::ResizeEvent window_{{800, 480}};
    BoardView view_;
    BoardInput input_{view_.viewport()};
    common::ClickTracker<TrainingCommand> buttons_;
    std::optional<Setup> fitted_;  ///< tells the board that the view has from the next
};

}  // namespace mines
