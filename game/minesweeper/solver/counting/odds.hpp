#pragma once

#include <optional>

#include "game/minesweeper/solver/counting/counter.hpp"
#include "game/minesweeper/solver/position.hpp"

namespace mines {

struct Odds {
    CountStatus status = CountStatus::Exact;
    /// Each covered cell's chance of being a mine. Empty unless the count was exact: there are no estimates.
    engine::Grid<std::optional<double>> chances;
    /// In an impossible position, a number that can't be right. Nothing if it is the number of mines that doesn't fit.
    std::optional<Cell> culprit;
};

/// For one position. For many in a row, use Knowledge and Counter instead.
Odds oddsOf(const Position& position, Counter& counter);

}  // namespace mines
