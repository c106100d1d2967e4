#include "game/minesweeper/solver/proof/clue_rest.hpp"

namespace mines {

ClueRest restOf(const Clue& clue, const std::vector<Known>& settled) {
    ClueRest rest;
    for (std::size_t index = 0; index < clue.cells.size(); ++index) {
        const Known known = settled[clue.cells[index]];
        if (known == Known::Mine) rest.found += clue.weightAt(index);
        if (known != Known::Nothing) continue;
        rest.room += clue.weightAt(index);
        rest.isSpent = false;
    }
    return rest;
}

}  // namespace mines
