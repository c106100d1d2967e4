#include "game/minesweeper/puzzle/arrangement.hpp"

#include <algorithm>

#include "game/minesweeper/puzzle/solving.hpp"

namespace mines::puzzles {
namespace {

std::vector<int> unsettledCells(const Settled& settled) {
    std::vector<int> cells;
    for (int cell = 0; cell < std::ssize(settled); ++cell) {
        if (settled[cell] == Known::Nothing) cells.push_back(cell);
    }
    return cells;
}

ClueSearch searchFrom(const Settled& guess, const Puzzle& puzzle, const Settled& settled) {
    const std::vector<const Clue*> clues = cluesAndLawsOf(puzzle);
    ClueSearch search(clues, guess);
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        const auto cell = clue < std::ssize(puzzle.clues) ? puzzle.clues[clue].shownBy : std::nullopt;
        if (!cell || settled[*cell] != Known::Nothing) search.heed(clue, ClueSearch::Heed::Required);
    }
    for (int cell = 0; cell < std::ssize(settled); ++cell) search.setFixed(cell, settled[cell] != Known::Nothing);
    return search;
}

}  // namespace

Settled withMinesAtRandom(Settled settled, int mines, engine::Random& random) {
    std::vector<int> cells = unsettledCells(settled);
    shuffle(cells, random);
    auto left = mines - std::ranges::count(settled, Known::Mine);
    for (const int cell : cells) settled[cell] = left-- > 0 ? Known::Mine : Known::Safe;
    return settled;
}

/// It scatters the mines and mends the clues. If that fails, so many clues cross that few arrangements fit. Then it
/// sets out from the real mines, and wanders off as far as it can.
ClueSearch searchFitting(const Puzzle& puzzle, const Settled& settled) {
    constexpr int kTries = 3;
    constexpr int kDeadEnds = 300;
    constexpr int kDeadEndsOfAMove = 20;
    constexpr std::int64_t kWorkOfWandering = 500'000;
    engine::Random random(std::ranges::count(settled, Known::Nothing));
    const int mines = std::ranges::find(puzzle.clues, ClueKind::Total, &PuzzleClue::kind)->clue.values[0];
    for (int tried = 0; tried < kTries; ++tried) {
        ClueSearch search = searchFrom(withMinesAtRandom(settled, mines, random), puzzle, settled);
        if (search.find({}, kDeadEnds) != ClueSearch::Outcome::Found) continue;
        search.adoptChanges();
        return search;
    }
    ClueSearch search = searchFrom(solutionOf(puzzle), puzzle, settled);
    std::vector<int> cells = unsettledCells(settled);
    shuffle(cells, random);
    for (const int cell : cells) {
        if (search.work() > kWorkOfWandering) break;
        if (search.find(cell, kDeadEndsOfAMove) == ClueSearch::Outcome::Found) search.adoptChanges();
    }
    return search;
}

}  // namespace mines::puzzles
