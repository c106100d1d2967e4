#pragma once

#include <vector>

#include "game/minesweeper/solver/counting/counter.hpp"

// A cell is undecidable if logic will never tell what it is: however many safe cells are opened, and whatever they
// show. Both functions need a `knowledge` in which every certain cell is marked, and err only by missing a case.
namespace mines {

/// Those of the unknown `cells` that are. It overwrites the count in `counter`.
std::vector<Square> undecidableAmong(const Knowledge& knowledge, std::span<const Square> cells, Counter& counter);

/// Whether an unknown cell is in a group with just two arrangements, between which no other cell can ever tell, not
/// even one that is opened by a guess.
bool isInCoinFlip(const Knowledge& knowledge, Square cell);

}  // namespace mines
