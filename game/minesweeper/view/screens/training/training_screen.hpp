#pragma once

#include <memory>
#include <optional>

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/view/board/playable_board.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/proof/proof_panel.hpp"
#include "game/minesweeper/view/screens/training/training_layout.hpp"

namespace mines {

/// Shows a course's slides, and hands it the player's moves.
class TrainingScreen final : public common::Screen, public Audible {
public:
    TrainingScreen(std::unique_ptr<Course> course, const Settings& settings, const common::Shell& shell,
                   Navigation& navigation, const Theme& theme);

    void handle(const engine::Event& event, engine::Instant now) override;
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {.wakeAt = board_.deadline()}; }
    common::Meaning meaningAt(engine::Point point) const override;
    common::ShellPlaces shellPlaces() const override { return layout().shell; }
    std::unique_ptr<AudibleBoard> audibleBoard() override;

    Course& course() { return *course_; }
    const Slide& slide() const { return slide_; }
    const Viewport& viewport() const { return board_.viewport(); }
    const ProofPanel& proof() const { return proof_; }
    TrainingLayout layout() const { return {shell_.window(), shell_.style().scale, slide_, shell_.showsUnsavedSign()}; }

private:
    bool takesMoves() const { return slide_.board != nullptr && slide_.next.empty(); }
    bool canRun(Command command) const;
    void run(Command command);
    void play(const Gesture& gesture);
    /// Call it after every change to the course, since the slide points into that.
    void followCourse();
    void fitBoard();
    void openHintedCell();
    Tile tileAt(Cell cell) const;
    void drawBoard(engine::Canvas& canvas, const common::Style& style) const;

    std::unique_ptr<Course> course_;
    const common::Shell& shell_;
    Navigation& navigation_;
    const Theme& theme_;
    Slide slide_;
    PlayableBoard board_;
    ProofPanel proof_{trainingKeys(), board_.view(), shell_};
    common::ClickTracker<Command> buttons_;
    engine::Rect fittedRoom_;
    std::optional<Setup> fitted_;  ///< tells the board that the view has from the next
};

}  // namespace mines
