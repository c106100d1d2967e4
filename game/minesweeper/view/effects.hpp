#pragma once

#include "engine/canvas.hpp"
#include "game/minesweeper/rules/board.hpp"
#include "game/minesweeper/view/layout.hpp"

namespace mines {

/// The animation at the end of a game: a wave that spreads from the last move, and confetti for a win. It advances
/// in fixed steps, and only ever changes how things look.
class Effects {
public:
    /// Starts whatever `move`, just played on `board`, calls for.
    void onMove(const Board& board, Move move);
    void step();
    bool isRunning() const { return step_ < length_; }

    /// Whether the wave has got to `cell`. It has got everywhere when nothing is running.
    bool hasReached(Cell cell) const;
    /// How brightly the wave's crest lights `cell`, from 0 to 1.
    float glow(Cell cell) const;
    void drawConfetti(engine::Canvas& canvas, const common::Palette& palette, const Layout& layout) const;

private:
    int arrival(Cell cell) const;

    Cell origin_;
    int reach_ = 1;  ///< from the origin to the farthest cell
    int step_ = 0;
    int length_ = 0;
    bool won_ = false;
};

}  // namespace mines
