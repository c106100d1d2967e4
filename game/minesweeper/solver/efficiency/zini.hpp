#pragma once

#include "game/minesweeper/rules/minefield.hpp"

namespace mines {

enum class Zini {
    Greedy,  ///< may open any number in order to chord it
    Human,   ///< clicks every opening first, and chords only what is open
};

/// The community's estimate of the fewest clicks: always make the chord that saves most, while there is one that costs
/// nothing, and otherwise click the next unit. Ties go to the first cell, column by column.
int ziniOf(const Minefield& field, Zini kind);

}  // namespace mines
