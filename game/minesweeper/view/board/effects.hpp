#pragma once

#include "engine/graphics/canvas.hpp"
#include "game/common/ui/style.hpp"
#include "game/minesweeper/rules/board.hpp"

namespace mines {

/// Animation: a ripple through a large opening, a wave over the board at the end, and confetti for a win. It advances
/// in fixed steps, and only ever changes how things look.
class Effects {
public:
    /// Starts whatever `move`, just played on `board`, calls for.
    void onMove(const Board& board, Move move, std::span<const Cell> changed);
    void step();
    bool isRunning() const { return step_ < length_; }

    /// Whether the wave has got to `cell`. It has got everywhere when nothing is running.
    bool hasReached(Cell cell) const;
    /// How brightly the wave's crest lights `cell`, from 0 to 1.
    float glow(Cell cell) const;
    /// How much of its cover a newly opened cell still shows, from 0 to 1.
    float veil(Cell cell) const;
    bool celebrates() const { return kind_ == Kind::Win; }
    /// It is thrown from the middle of `source`, and stays off that and off `keepClear`.
    void drawConfetti(engine::Canvas& canvas, const common::Style& style, engine::Rect source,
                      engine::Rect keepClear) const;

private:
    enum class Kind { Opening, Loss, Win };

    void startOpening(const Board& board, Cell origin, std::span<const Cell> opened);
    int arrival(Cell cell) const;

    Cell origin_;
    int reach_ = 1;  ///< from the origin to the farthest cell
    int step_ = 0;
    int length_ = 0;
    Kind kind_ = Kind::Opening;
    engine::Grid<std::uint8_t> opened_;  ///< 1 where the opening is
};

}  // namespace mines
