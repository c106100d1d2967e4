#include "game/minesweeper/solver/deduction/regions.hpp"

#include <algorithm>
#include <cstdint>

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

}  // namespace

std::vector<Square> regionsOf(const Knowledge& knowledge, std::span<const Cell> covered) {
    std::vector<std::uint8_t> visited(knowledge.squareCount());
    std::vector<Square> squares;
    for (const Cell cell : covered) floodRegion(knowledge, knowledge.squareOf(cell), visited, squares);
    return squares;
}

bool holdsSafeCell(const Knowledge& knowledge, std::span<const Square> squares) {
    return std::ranges::any_of(squares, [&](Square square) { return knowledge.fact(square) == Fact::Safe; });
}

GuessOutlook outlookIn(const Position& position) {
    Knowledge knowledge(position);
    Counter counter;
    GuessOutlook outlook{counter.count(knowledge)};
    if (outlook.status != CountStatus::Exact) return outlook;
    counter.markCertain(knowledge);
    outlook.hasSafeCell = !knowledge.safeCells().empty();
    std::vector<std::uint8_t> visited(knowledge.squareCount());
    knowledge.forEachUnknown([&](Square start) {
        std::vector<Square> region;
        floodRegion(knowledge, start, visited, region);
        if (holdsSafeCell(knowledge, region)) return;
        for (const Square square : region) outlook.forced.push_back(knowledge.cellOf(square));
    });
    return outlook;
}

}  // namespace mines
