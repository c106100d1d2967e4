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

/// Tries each place for one run of as many mines as the clue allows. A cell in none is safe, and one in all is a mine.
bool narrowToOneRun(const Clue& clue, std::span<Known> cells) {
    const auto mines = std::ranges::count(cells, Known::Mine);
    const auto isAllowed = [&](int length) { return std::ranges::count(clue.values, length) > 0; };
    const auto longest = std::min<std::ptrdiff_t>(std::ranges::max(clue.values), std::ssize(cells));
    int places = mines == 0 && isAllowed(0) ? 1 : 0;
    std::vector<int> placesWith(cells.size());
    for (std::size_t first = 0; first < cells.size(); ++first) {
        int held = 0;
        for (int length = 1; length <= longest; ++length) {
            const std::size_t last = (first + length - 1) % cells.size();
            if (cells[last] == Known::Safe) break;
            if (cells[last] == Known::Mine) ++held;
            if (held == mines && isAllowed(length)) {
                ++places;
                for (int along = 0; along < length; ++along) ++placesWith[(first + along) % cells.size()];
            }
            if (!clue.joinsNext[last]) break;
        }
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (placesWith[index] == 0) cells[index] = Known::Safe;
        if (placesWith[index] == places) cells[index] = Known::Mine;
    }
    return places > 0;
}

}  // namespace

bool narrowByRun(const Clue& clue, std::span<Known> cells) {
    if (clue.run == Run::Any) return true;
    if (std::ranges::count(cells, Known::Nothing) == 0)
        return (runsOfMines(clue, cells) <= 1) == (clue.run == Run::Together);
    return clue.run == Run::Apart || !clue.weights.empty() || narrowToOneRun(clue, cells);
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
    return std::ranges::count(clue.values, sumOf(clue, arrangement)) > 0 && narrowByRun(clue, cells);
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
            for (int twin = cell; twin < std::ssize(known); ++twin) {
                if (!isInDoubt[twin] || !search.areLikeTwins(cell, twin)) continue;
                (search.guess()[twin] == Known::Mine ? entailed.mines : entailed.safe).push_back(twin);
                search.setFixed(twin, true);
                isInDoubt[twin] = false;
            }
        }
    }
    return entailed;
}

}  // namespace mines
