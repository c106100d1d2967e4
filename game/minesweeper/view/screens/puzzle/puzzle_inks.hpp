#pragma once

#include "game/minesweeper/puzzle/puzzle.hpp"
#include "game/minesweeper/view/board/theme.hpp"

namespace mines {

/// The colours of a theme's square tiles, for cells of any shape.
class PuzzleInks {
public:
    explicit PuzzleInks(const Theme& theme);

    engine::Color covered(puzzles::Colour colour, puzzles::Shade shade) const;
    engine::Color open() const { return open_; }
    engine::Color number(int number) const { return number > 0 ? numbers_[(number - 1) % numbers_.size()] : plain_; }
    engine::Color flag() const { return flag_; }

private:
    engine::Color covered_;
    engine::Color open_;
    engine::Color plain_;
    engine::Color flag_;
    std::array<engine::Color, 8> numbers_;
};

}  // namespace mines
