// What stands beside a puzzle.
#pragma once

#include "game/minesweeper/view/proof/step_panel.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_layout.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_painter.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// The mines that are left, in all or in one colour. `light` outlines it.
void drawCounter(engine::Canvas& canvas, const common::Style& style, const PuzzleInks& inks,
                 const PuzzleAttempt& attempt, PuzzleLayout::Counter counter, std::optional<engine::Color> light);

/// The words, and how the star stands. The caller puts the words into the transcript.
void drawPuzzlePanel(engine::Canvas& canvas, const common::Style& style, const PuzzleLayout& places,
                     const Status& words, const PuzzleAttempt& attempt);

/// A hint's proof, in the place of that panel.
class PuzzleProofPanel final : public StepPanel {
public:
    explicit PuzzleProofPanel(const common::Shell& shell) : StepPanel(puzzleKeys(), shell), shell_(shell) {}

    void show(const PuzzleAttempt& attempt, const puzzles::PuzzleHint& hint, engine::Rect panel);

protected:
    ProofScene sceneIn(ProofRoom& room) const override;

private:
    const common::Shell& shell_;
};

}  // namespace mines
