#include "game/minesweeper/solver/proof/clues.hpp"

#include <algorithm>
#include <limits>

#include "game/minesweeper/solver/proof/clue_search.hpp"

namespace mines {
namespace {

int runsOfMines(const Clue& clue, std::span<const Known> cells) {
    int runs = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool goesOn = clue.joinsNext[index] && cells[(index + 1) % cells.size()] == Known::Mine;
        if (cells[index] == Known::Mine && !goesOn) ++runs;
    }
    return runs;
}

/// Whether an unbroken stretch of at most `longest` cells, none of them safe, holds all the mines. With what is unknown
/// at its ends it must reach `shortest`.
bool hasRoomForRun(const Clue& clue, std::span<const Known> cells, int shortest, int longest) {
    const auto mines = std::ranges::count(cells, Known::Mine);
    if (mines == 0 && shortest <= 0) return true;
    for (std::size_t first = 0; first < cells.size(); ++first) {
        int held = 0;
        for (int length = 1; length <= longest && length <= std::ssize(cells); ++length) {
            const std::size_t last = (first + length - 1) % cells.size();
            if (cells[last] == Known::Safe) break;
            if (cells[last] == Known::Mine) ++held;
            if (held == mines && length >= shortest) return true;
            if (!clue.joinsNext[last]) break;
        }
    }
    return false;
}

}  // namespace

bool allowsRun(const Clue& clue, std::span<const Known> cells) {
    if (clue.run == Run::Any) return true;
    if (std::ranges::count(cells, Known::Nothing) == 0)
        return (runsOfMines(clue, cells) <= 1) == (clue.run == Run::Together);
    return clue.run == Run::Apart || !clue.weights.empty() ||
           hasRoomForRun(clue, cells, std::ranges::min(clue.values), std::ranges::max(clue.values));
}

int sumOf(const Clue& clue, std::span<const Known> known) {
    int sum = 0;
    for (std::size_t index = 0; index < clue.cells.size(); ++index)
        sum += known[clue.cells[index]] == Known::Mine ? clue.weightAt(index) : 0;
    return sum;
}

bool fits(const Clue& clue, std::span<const Known> arrangement) {
    std::vector<Known> cells;
    cells.reserve(clue.cells.size());
    for (const int cell : clue.cells) cells.push_back(arrangement[cell]);
    return std::ranges::count(clue.values, sumOf(clue, arrangement)) > 0 && allowsRun(clue, cells);
}

/// It finds one arrangement, and then for each cell one that differs there.
Entailed entailedBy(std::span<const Clue* const> clues, std::span<const Known> known) {
    constexpr int kNoLimit = std::numeric_limits<int>::max() / 8;
    std::vector<Known> guess(known.begin(), known.end());
    std::ranges::replace(guess, Known::Nothing, Known::Safe);
    ClueSearch search(clues, guess);
    std::vector<bool> isInDoubt(known.size());
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        search.heed(clue, ClueSearch::Heed::Required);
        for (const int cell : clues[clue]->cells) {
            isInDoubt[cell] = known[cell] == Known::Nothing;
            search.setFixed(cell, !isInDoubt[cell]);
        }
    }
    if (search.find({}, kNoLimit) != ClueSearch::Outcome::Found) return {.contradiction = true};
    search.adoptChanges();

    Entailed entailed;
    for (int cell = 0; cell < std::ssize(known); ++cell) {
        if (!isInDoubt[cell]) continue;
        if (search.find(cell, kNoLimit) == ClueSearch::Outcome::Found) {
            for (const int changed : search.changes()) isInDoubt[changed] = false;
        } else {
            (search.guess()[cell] == Known::Mine ? entailed.mines : entailed.safe).push_back(cell);
            search.setFixed(cell, true);
        }
    }
    return entailed;
}

}  // namespace mines
