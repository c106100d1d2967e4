#pragma once

#include "game/common/ui/menu_item.hpp"
#include "game/minesweeper/play/puzzle_attempt.hpp"
#include "game/minesweeper/view/proof/step_badge.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_inks.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_map.hpp"

namespace mines {

enum class Counting { Whole, Down };

/// Draws a puzzle, and what may lie over it.
class PuzzlePainter {
public:
    /// All of them must outlive it.
    PuzzlePainter(engine::Canvas& canvas, const common::Palette& palette, const PuzzleInks& inks,
                  const PuzzleAttempt& attempt, const PuzzleMap& map, const Viewport& viewport)
        : canvas_(canvas), palette_(palette), inks_(inks), attempt_(attempt), map_(map), viewport_(viewport) {}

    void board(Counting counting) const;
    /// Outlines the cells of a clue or a law, and marks its number.
    void light(int clue, engine::Color color) const;
    void tint(int cell, engine::Color color) const;
    void ring(PuzzleTarget target, engine::Color color) const;
    void cursor(PuzzleTarget target) const;
    /// On the cells that aren't settled.
    void mines(const puzzles::Settled& arrangement) const;
    void proof(const puzzles::PuzzleHint& hint, int step) const;

private:
    using Visit = engine::Callback<void(const PuzzleMap::Placed&)>;

    const puzzles::Puzzle& puzzle() const { return attempt_.puzzle(); }
    void forEachPlaceOf(PuzzleTarget target, const Visit& visit) const;
    void cell(const PuzzleMap::Placed& placed, const puzzles::PuzzleClue* clue, int dots, Counting counting) const;
    void label(const PuzzleMap::Placed& placed, Counting counting) const;
    void number(const puzzles::PuzzleClue& clue, engine::Rect face, engine::Color color, Counting counting) const;
    void outline(int cell, int weight, engine::Color color) const;
    void badge(std::optional<PuzzleTarget> target, std::string_view text, engine::Color color) const;
    void settledBy(const ProofStep<int>& step, float strength) const;

    engine::Canvas& canvas_;
    const common::Palette& palette_;
    const PuzzleInks& inks_;
    const PuzzleAttempt& attempt_;
    const PuzzleMap& map_;
    const Viewport& viewport_;
};

/// Where the number of a clue stands on the board. Nothing for a law, a colour or the total.
std::optional<PuzzleTarget> targetOf(const puzzles::Puzzle& puzzle, int clue);

/// The reverse: the clue whose number shows there now, if any does.
std::optional<int> clueShownAt(const puzzles::Puzzle& puzzle, const puzzles::Settled& settled, PuzzleTarget target);

int shownNumberOf(const PuzzleAttempt& attempt, const puzzles::PuzzleClue& clue, Counting counting);

/// For each cell, the place of its colour's clue among such clues. It shows that many dots, so that no colour has to be
/// told by its hue.
std::vector<int> colourDotsOf(const puzzles::Puzzle& puzzle);
void drawColourDots(engine::Canvas& canvas, int dots, engine::Rect face);

/// The whole board in small. `inks` must outlive the painter.
common::Painter thumbnailOf(const PuzzleInks& inks, PuzzleAttempt attempt);

}  // namespace mines
