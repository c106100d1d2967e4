#include "game/minesweeper/rules/minefield.hpp"

#include <numeric>

namespace mines {

Minefield::~Minefield() = default;

Minefield::Minefield(const Minefield&) = default;

Minefield::Minefield(engine::Size size, std::span<const Cell> mines)
    : plots_(size), mines_(static_cast<int>(mines.size())) {
    for (const Cell mine : mines) {
        plots_[mine].mine = true;
        forEachNeighbour(size, mine, [&](Cell next) { ++plots_[next].number; });
    }
}

Minefield::Minefield(Minefield&&) noexcept = default;

Minefield& Minefield::operator=(const Minefield&) = default;

Minefield& Minefield::operator=(Minefield&&) noexcept = default;

std::vector<Cell> Minefield::mines() const {
    std::vector<Cell> cells;
    forEachPoint(size(), [&](Cell cell) {
        if (isMine(cell)) cells.push_back(cell);
    });
    return cells;
}

std::string Minefield::bits() const {
    std::string bits;
    for (const Plot plot : plots_.values()) bits += plot.mine ? '1' : '0';
    return bits;
}

Minefield layMines(const Setup& setup, Cell first) {
    const StartRule start = setup.rules.start;
    const int width = setup.board.width;
    // Cells by their number, row by row.
    std::vector<std::uint16_t> free(setup.board.size().area());
    std::iota(free.begin(), free.end(), 0);
    std::vector<std::uint16_t> lastResort;  // the first click's neighbours, for the mines that fit nowhere else
    const auto reserve = [&](Cell cell) {
        const auto number = static_cast<std::uint16_t>(cell.y * width + cell.x);
        free.erase(std::lower_bound(free.begin(), free.end(), number));
        return number;
    };
    if (start != StartRule::Luck) reserve(first);
    if (start >= StartRule::Opening) {
        forEachNeighbour(setup.board.size(), first, [&](Cell cell) { lastResort.push_back(reserve(cell)); });
    }

    engine::Random random(setup.seed);
    std::vector<Cell> mines(setup.board.mines);
    for (Cell& mine : mines) {
        auto& pool = free.empty() ? lastResort : free;
        std::swap(pool[random.below(static_cast<int>(pool.size()))], pool.back());
        mine = {pool.back() % width, pool.back() / width};
        pool.pop_back();
    }
    Minefield field(setup.board.size(), mines);
    if (setup.rules.guessing == Guessing::Luck || !field.isMine(first)) return field;
    // The first click is a forced guess.
    return layMines({setup.board, {StartRule::Safe}, random.next()}, first);
}

}  // namespace mines
