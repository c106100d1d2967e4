#include "game/minesweeper/puzzle/chapters.hpp"

#include "game/minesweeper/puzzle/generator.hpp"
#include "mines_puzzle_assets.hpp"

namespace mines::puzzles {

/// The file has a line for each, in order. tests/chapters/ made it.
Puzzle puzzleAt(Place place) {
    const int line = static_cast<int>(place.chapter) * kPuzzlesInAChapter + place.number;
    return readOwnPuzzle(engine::split(assets::kChapters, '\n').at(line)).value();
}

}  // namespace mines::puzzles
