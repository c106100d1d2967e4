// Whole arrangements of mines that fit what shows.
#pragma once

#include "engine/core/random.hpp"
#include "game/minesweeper/puzzle/logic.hpp"
#include "game/minesweeper/solver/proof/clue_search.hpp"

namespace mines::puzzles {

/// Fisher and Yates's, which unlike std::shuffle is the same everywhere.
template <class T>
void shuffle(std::vector<T>& all, engine::Random& random) {
    for (int count = static_cast<int>(all.size()); count > 1; --count)
        std::swap(all[count - 1], all[random.below(count)]);
}

/// Fills the cells of which nothing is known, so that there are that many mines in all.
Settled withMinesAtRandom(Settled settled, int mines, engine::Random& random);

/// A search that requires the laws and all the clues that show, and whose guess fits them. It sets out from mines
/// at random, so that it gives nothing away. Only if that keeps failing does it wander off from the real ones.
ClueSearch searchFitting(const Puzzle& puzzle, const Settled& settled);

}  // namespace mines::puzzles
