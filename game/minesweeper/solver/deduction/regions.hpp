#pragma once

#include <span>
#include <vector>

#include "game/minesweeper/solver/counting/counter.hpp"

// A region is covered cells that hang together by sides or corners, flags and proven mines among them.
namespace mines {

/// The cells of all the regions that hold one of `covered`.
std::vector<Square> regionsOf(const Knowledge& knowledge, std::span<const Cell> covered);

bool holdsSafeCell(const Knowledge& knowledge, std::span<const Square> squares);

/// Where a guess is due, without saying which cell is safe elsewhere.
struct GuessOutlook {
    CountStatus status = CountStatus::Exact;
    std::vector<Cell> forced;  ///< the whole of each region that has an uncertain cell and no safe one
    bool hasSafeCell = false;
};

GuessOutlook outlookIn(const Position& position);

}  // namespace mines
