#pragma once

#include <map>
#include "game/minesweeper/solver/position.hpp"
#include "tests/support/boards.hpp"

namespace mines {

/// Every set of covered cells that fits `numbers` and, if it is given, has `mines` members.
inline std::vector<std::vector<Cell>> arrangementsOf(const std::vector<Cell>& covered, const std::vector<Cell>& numbers,
                                                     const Position& position, std::optional<int> mines) {
    std::vector<std::pair<unsigned, int>> demands;
    for (const Cell number : numbers) {
        unsigned around = 0;
        for (std::size_t i = 0; i < covered.size(); ++i) around |= kingDistance(covered[i], number) == 1 ? 1U << i : 0;
        demands.emplace_back(around, static_cast<int>(position.cells[number]));
    }
    if (mines) demands.insert(demands.begin(), {~0U, *mines});
    std::vector<std::vector<Cell>> arrangements;
    for (unsigned set = 0; set < 1U << covered.size(); ++set) {
        if (!std::all_of(demands.begin(), demands.end(),
                         [&](auto demand) { return std::popcount(set & demand.first) == demand.second; }))
            continue;
        arrangements.emplace_back();
        for (std::size_t i = 0; i < covered.size(); ++i) {
            if ((set >> i & 1) != 0) arrangements.back().push_back(covered[i]);
        }
    }
    return arrangements;
}

inline std::vector<Cell> coveredCells(const Position& position) {
    return cellsWhere(position.cells.size(), [&](Cell c) { return !isNumber(position.cells[c]); });
}

inline std::vector<std::vector<Cell>> arrangementsOf(const Position& position) {
    const auto numbers = cellsWhere(position.cells.size(), [&](Cell c) { return isNumber(position.cells[c]); });
    return arrangementsOf(coveredCells(position), numbers, position, position.mines);
}

inline bool holdsCell(const std::vector<Cell>& cells, Cell cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

using Arrangements = std::vector<std::vector<Cell>>;

inline int minesUnder(Cell cell, const Arrangements& all) {
    return static_cast<int>(std::ranges::count_if(all, [&](const auto& mines) { return holdsCell(mines, cell); }));
}

inline bool isCertainIn(const Arrangements& all, Cell cell) {
    return minesUnder(cell, all) == 0 || minesUnder(cell, all) == std::ssize(all);
}

inline int numberAt(Cell cell, const std::vector<Cell>& mines) {
    return static_cast<int>(std::ranges::count_if(mines, [&](Cell mine) { return kingDistance(mine, cell) == 1; }));
}

/// A small board that is opened from one corner outwards, until no more than `covered` cells are left.
inline Position playedPosition(Seed seed, int covered) {
    engine::Random random(seed);
    const Minefield field = layMines({{4 + random.below(4), 3 + random.below(3), 3 + random.below(4)}, {}, seed}, {});
    std::vector<Cell> safe = cellsWhere(field.size(), [&](Cell cell) { return !field.isMine(cell); });
    std::ranges::stable_sort(safe, {}, [](Cell cell) { return squaredDistance(cell, {}); });
    Position position{{field.size(), Sight::Covered}, field.spec().mines};
    for (const Cell cell : std::span(safe).first(field.size().area() - covered))
        position.cells[cell] = static_cast<Sight>(field.number(cell));
    return position;
}

/// A small board with cells shown at random, until no more than `covered` are left.
inline Position randomPosition(Seed seed, int covered) {
    engine::Random random(seed);
    const BoardSpec board{3 + random.below(5), 3 + random.below(3), 1 + random.below(std::min(covered - 1, 7))};
    const Minefield field = layMines({board, {}, seed}, {});
    Position position{{board.size(), Sight::Covered}, board.mines};
    for (int left = board.size().area(); left > covered;) {
        const Cell cell{random.below(board.width), random.below(board.height)};
        if (field.isMine(cell) || isNumber(position.cells[cell])) continue;
        position.cells[cell] = static_cast<Sight>(field.number(cell));
        --left;
    }
    return position;
}

/// Numbers on every second cell of every second row: a frontier as wide as the board.
inline Position latticePosition(int side) {
    const Minefield field = layMines({{side, side, side * side / 3}, {}, 1}, {});
    Position position{{field.size(), Sight::Covered}, field.spec().mines};
    forEachPoint(field.size(), [&](Cell cell) {
        if (cell.x % 2 == 1 && cell.y % 2 == 1 && !field.isMine(cell))
            position.cells[cell] = static_cast<Sight>(field.number(cell));
    });
    return position;
}

inline int winsWithBestPlay(const Arrangements& all, const std::vector<Cell>& covered);

inline int winsByOpening(Cell cell, const Arrangements& all, std::vector<Cell> covered) {
    std::map<int, Arrangements> byNumber;
    for (const auto& mines : all) {
        if (!holdsCell(mines, cell)) byNumber[numberAt(cell, mines)].push_back(mines);
    }
    std::erase(covered, cell);
    int wins = 0;
    for (const auto& [number, some] : byNumber) wins += winsWithBestPlay(some, covered);
    return wins;
}

inline int winsWithBestPlay(const Arrangements& all, const std::vector<Cell>& covered) {
    if (all.size() == 1) return 1;
    const auto safe = std::ranges::find_if(covered, [&](Cell cell) { return minesUnder(cell, all) == 0; });
    if (safe != covered.end()) return winsByOpening(*safe, all, covered);
    int best = 0;
    for (const Cell cell : covered) {
        if (std::ssize(all) - minesUnder(cell, all) > best) best = std::max(best, winsByOpening(cell, all, covered));
    }
    return best;
}

}  // namespace mines
