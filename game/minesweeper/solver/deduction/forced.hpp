#pragma once

#include <vector>

#include "game/minesweeper/solver/counting/counter.hpp"

// Which guesses are forced. A region is covered cells that hang together by sides or corners, flags and proven mines
// among them.
namespace mines {

/// The cells of all the regions that hold one of `covered`.
std::vector<Square> regionsOf(const Knowledge& knowledge, std::span<const Cell> covered);

/// Those of `cells` that are unknown, and whose guess is needless: logic may yet decide them. Under fair or strict
/// guessing that takes a safe cell in their own region. Every certain cell must be marked in `knowledge`. It
/// overwrites the count in `counter`.
std::vector<Cell> needlessAmong(const Knowledge& knowledge, std::span<const Cell> cells, Guessing guessing,
                                Counter& counter);

/// Where a guess is due under fair or strict guessing, without saying which cell is safe elsewhere.
struct GuessOutlook {
    CountStatus status = CountStatus::Exact;
    /// The undecidable cells, and the whole of each region that has an uncertain cell and no safe one.
    std::vector<Cell> forced;
    bool hasSafeCell = false;
};

GuessOutlook outlookIn(const Position& position);

}  // namespace mines
