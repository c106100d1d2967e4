#pragma once

#include "engine/graphics/transcript.hpp"
#include "game/minesweeper/play/puzzle_attempt.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_board.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_painter.hpp"
#include "game/minesweeper/view/speech/spoken_marks.hpp"

namespace mines {

/// A puzzle in words. Its cells are its targets, the labels of lines among them. On any grid, a column is the cells
/// whose middles lie one above the other, and a row those whose middles are level.
class AudiblePuzzle final : public AudibleBoard {
public:
    /// What lies over the board.
    struct Marks {
        std::vector<int> litClues;
        const puzzles::PuzzleHint* proved = nullptr;  ///< while its proof shows
        int step = 0;
        std::optional<int> slip;
        std::span<const Known> counterexample;
    };

    /// Both must outlive it. It can only move the cursor if it is given `moveCursor`.
    AudiblePuzzle(const PuzzleAttempt& attempt, const PuzzleBoard& board, Counting counting,
                  engine::Callback<void(PuzzleTarget)> moveCursor = {});

    void transcribe(engine::Transcript& transcript, const Marks& shown) const;

    std::vector<Cell> cells() const override;
    engine::Point columnAndRowOf(Cell cell) const override;
    Cover coverAt(Cell cell) const override;
    std::string contentOf(Cell cell) const override;
    std::string surroundingsOf(Cell cell) const override;
    bool isUnfinished(Cell cell) const override;
    Cell nextTo(Cell cell, engine::Point direction) const override;
    std::optional<Cell> cursor() const override;
    void moveCursorTo(Cell cell) override;

private:
    engine::Point middleOnScreen(PuzzleTarget target) const;
    /// Null unless one shows there.
    const puzzles::PuzzleClue* clueAt(Cell cell) const;
    void markClues(const SpokenMarks& marks, const std::vector<int>& clues, bool areLettered) const;

    const PuzzleAttempt& attempt_;
    const PuzzleBoard& board_;
    Counting counting_;
    engine::Callback<void(PuzzleTarget)> moveCursor_;
    std::vector<int> columns_;  ///< where each begins
    std::vector<int> rows_;
};

}  // namespace mines
