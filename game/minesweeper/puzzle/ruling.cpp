#include "game/minesweeper/puzzle/arrangement.hpp"
#include "game/minesweeper/puzzle/solving.hpp"

namespace mines::puzzles {
namespace {

/// Where all the clues together are too many to search, a few of them may still be a proof.
bool isProvedByFew(const Puzzle& puzzle, const Settled& settled, const Settled& solution, int cell) {
    constexpr int kMostClues = 16;
    Solving solving(puzzle, solution, {kDeadEndsOfARating, 10'000'000});
    solving.startFrom(settled);
    for (int size = 1; size <= kMostClues; ++size) {
        if (solving.finder().cluesProving(cell, size)) return true;
    }
    return false;
}

}  // namespace

Ruling rulingOn(const Puzzle& puzzle, const Settled& settled, int cell, Known claimed) {
    constexpr int kFewDeadEnds = 2000;
    constexpr int kMostDeadEnds = 20'000;
    if (settled[cell] == claimed) return {};
    ClueSearch search = searchFitting(puzzle, settled);
    if (search.guess()[cell] != claimed) return {Ruling::Kind::Unproved, search.guess()};

    auto outcome = search.find(cell, kFewDeadEnds);
    if (outcome == ClueSearch::Outcome::TooHard) {
        if (isProvedByFew(puzzle, settled, search.guess(), cell)) return {};
        outcome = search.find(cell, kMostDeadEnds);
    }
    if (outcome == ClueSearch::Outcome::Impossible) return {};
    if (outcome == ClueSearch::Outcome::TooHard) return {Ruling::Kind::TooHard};
    search.adoptChanges();
    return {Ruling::Kind::Unproved, search.guess()};
}

}  // namespace mines::puzzles
