#include "game/minesweeper/solver/deduction/forced.hpp"

#include <algorithm>

#include <cstdint>
#include "game/minesweeper/solver/deduction/undecidable.hpp"

namespace mines {
namespace {

/// Adds the region of `start`, unless `visited` has it already.
void floodRegion(const Knowledge& knowledge, Square start, std::vector<std::uint8_t>& visited,
                 std::vector<Square>& region) {
    const auto visit = [&](Square square) {
        const Fact fact = knowledge.fact(square);
        if (visited[square] != 0 || fact == Fact::Open || fact == Fact::Outside) return;
        visited[square] = 1;
        region.push_back(square);
    };
    std::size_t done = region.size();
    visit(start);
    while (done < region.size()) knowledge.forEach(region[done++], 0xff, visit);
}

bool holdsSafeCell(const Knowledge& knowledge, std::span<const Square> squares) {
    return std::ranges::any_of(squares, [&](Square square) { return knowledge.fact(square) == Fact::Safe; });
}

}  // namespace

std::vector<Square> regionsOf(const Knowledge& knowledge, std::span<const Cell> covered) {
    std::vector<std::uint8_t> visited(knowledge.squareCount());
    std::vector<Square> squares;
    for (const Cell cell : covered) floodRegion(knowledge, knowledge.squareOf(cell), visited, squares);
    return squares;
}

std::vector<Cell> needlessAmong(const Knowledge& knowledge, std::span<const Cell> cells, Guessing guessing,
                                Counter& counter) {
    std::vector<Square> guesses;
    for (const Cell cell : cells) {
        if (knowledge.fact(knowledge.squareOf(cell)) != Fact::Unknown) continue;
        if (guessing == Guessing::Luck || holdsSafeCell(knowledge, regionsOf(knowledge, {&cell, 1})))
            guesses.push_back(knowledge.squareOf(cell));
    }
    const std::vector<Square> undecidable = undecidableAmong(knowledge, guesses, counter);
    std::vector<Cell> needless;
    for (const Square guess : guesses) {
        if (std::ranges::count(undecidable, guess) == 0) needless.push_back(knowledge.cellOf(guess));
    }
    return needless;
}

GuessOutlook outlookIn(const Position& position) {
    Knowledge knowledge(position);
    Counter counter;
    GuessOutlook outlook{counter.count(knowledge)};
    if (outlook.status != CountStatus::Exact) return outlook;
    counter.markCertain(knowledge);
    outlook.hasSafeCell = !knowledge.safeCells().empty();
    std::vector<std::uint8_t> visited(knowledge.squareCount());
    std::vector<Square> forced;
    std::vector<Square> others;
    knowledge.forEachUnknown([&](Square start) {
        std::vector<Square> region;
        floodRegion(knowledge, start, visited, region);
        const bool isStuck = !holdsSafeCell(knowledge, region);
        for (const Square square : region) {
            if (isStuck || knowledge.fact(square) == Fact::Unknown) (isStuck ? forced : others).push_back(square);
        }
    });
    std::ranges::copy(undecidableAmong(knowledge, others, counter), std::back_inserter(forced));
    for (const Square square : forced) outlook.forced.push_back(knowledge.cellOf(square));
    return outlook;
}

}  // namespace mines
