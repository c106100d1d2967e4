#pragma once

#include <vector>

#include "game/minesweeper/rules/minefield.hpp"

namespace mines {

/// The things that 3BV counts: the openings, and the lone numbers, which touch no blank.
class Units {
public:
    /// `field` must outlive this.
    explicit Units(const Minefield& field);

    int openings() const { return static_cast<int>(blanks_.size()); }
    /// Those that a number borders, each once.
    const std::vector<int>& openingsAround(Cell cell) const { return around_[cell]; }
    /// One of the opening's blanks.
    Cell blankOf(int opening) const { return blanks_[opening]; }

    bool isNumber(Cell cell) const { return !field_.isMine(cell) && field_.number(cell) > 0; }
    bool isLone(Cell cell) const { return isNumber(cell) && around_[cell].empty(); }
    /// Every blank and lone number, column by column.
    const std::vector<Cell>& cells() const { return cells_; }

private:
    const Minefield& field_;
    engine::Grid<std::vector<int>> around_;
    std::vector<Cell> blanks_;
    std::vector<Cell> cells_;
};

}  // namespace mines
