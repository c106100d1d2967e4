#include "game/minesweeper/training/drill.hpp"

#include <utility>
#include <vector>

#include "game/minesweeper/training/symmetry.hpp"

namespace mines {

std::optional<PosedDrill> pose(const Drill& drill, Seed seed) {
    const engine::Size size = drill.field.size();
    // A wide board that was stood on end would no longer fit the screen.
    const int ways = size.w == size.h ? Symmetry::kCount : Symmetry::kCountKeepingShape;
    const Symmetry symmetry = Symmetry::numbered(1 + engine::Random(seed).below(ways - 1));

    std::vector<Cell> mines = drill.field.mines();
    for (Cell& mine : mines) mine = symmetry.of(mine, size);
    engine::Grid<Cover> covers(size);
    forEachPoint(size, [&](Cell cell) { covers[symmetry.of(cell, size)] = drill.covers[cell]; });
    Board board({drill.field.spec(), kPuzzleRules, seed}, Minefield(size, mines), covers);

    const Cell focus = symmetry.of(drill.focus, size);
    auto hint = findCellToOpen(positionOf(board), focus);
    if (!hint || !hint->pattern) return std::nullopt;
    Puzzle puzzle(std::move(board), Task::OpenSafeCell, std::move(*hint));
    if (puzzle.odds().status != CountStatus::Exact) return std::nullopt;
    return PosedDrill{std::move(puzzle), focus};
}

}  // namespace mines
