#include "game/minesweeper/solver/guessing/exact_guess.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"
#include "game/minesweeper/solver/guessing/coin_flips.hpp"

namespace mines {
namespace {

std::vector<Square> cellsOf(const Frontier& frontier, Frontier::Stretch stretch) {
    std::vector<Square> cells;
    for (int layer = stretch.first; layer < stretch.end; ++layer) {
        const auto squares = frontier.boxes()[frontier.order()[layer]].squares();
        engine::append(cells, squares);
    }
    return cells;
}

/// A stretch that has a fixed number of mines and touches no other unknown cell is a game of its own.
std::optional<EndgameMove> searchClosedStretch(const Knowledge& knowledge, const Counter& odds) {
    constexpr std::size_t kLargest = 24;
    const auto stretches = odds.frontier().stretches();
    for (int stretch = 0; stretch < std::ssize(stretches); ++stretch) {
        if (!odds.fixedMines(stretch)) continue;
        const std::vector<Square> cells = cellsOf(odds.frontier(), stretches[stretch]);
        if (cells.size() > kLargest) continue;
        bool closed = true;
        for (const Square cell : cells) {
            knowledge.forEach(cell, knowledge.unknownAround(cell), [&](Square next) {
                closed = closed && std::find(cells.begin(), cells.end(), next) != cells.end();
            });
        }
        if (closed) return searchEndgame(knowledge, cells, *odds.fixedMines(stretch), EndgameLimits{}.steps);
    }
    return std::nullopt;
}

}  // namespace

std::optional<EndgameMove> searchWholeBoard(const Knowledge& knowledge, const Counter& odds, EndgameLimits limits,
                                            std::optional<Square> first) {
    constexpr int kMostCells = 200;
    if (odds.arrangements().toDouble() > limits.arrangements + 0.5 || knowledge.unknownCells() > kMostCells)
        return std::nullopt;
    std::vector<Square> cells = cellsOf(odds.frontier(), {0, static_cast<int>(odds.frontier().order().size())});
    knowledge.forEachUnknown([&](Square square) {
        if (!odds.frontier().boxOf(square)) cells.push_back(square);
    });
    return searchEndgame(knowledge, cells, knowledge.unknownMines(), limits.steps, first);
}

std::optional<ExactGuess> findExactGuess(Knowledge& knowledge, const Counter& odds, EndgameLimits limits) {
    if (const auto move = searchClosedStretch(knowledge, odds)) return ExactGuess{move->square, true};
    if (const auto square = findCoinFlip(knowledge)) return ExactGuess{*square};
    if (const auto move = searchWholeBoard(knowledge, odds, limits))
        return ExactGuess{move->square, true, move->winChance};
    return std::nullopt;
}

}  // namespace mines
