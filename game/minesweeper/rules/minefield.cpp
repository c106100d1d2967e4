#include "game/minesweeper/rules/minefield.hpp"

namespace mines {

Minefield::Minefield(engine::Size size, std::span<const Cell> mines)
    : plots_(size), mines_(static_cast<int>(mines.size())) {
    for (const Cell mine : mines) {
        plots_[mine].mine = true;
        forEachNeighbour(size, mine, [&](Cell next) { ++plots_[next].number; });
    }
}

std::string Minefield::bits() const {
    std::string bits;
    for (const Plot plot : plots_.values()) bits += plot.mine ? '1' : '0';
    return bits;
}

Minefield layMines(const Setup& setup, Cell first) {
    const StartRule start = setup.rules.start;
    std::vector<Cell> free;
    std::vector<Cell> lastResort;  // the first click's neighbours, for the mines that fit nowhere else
    forEachPoint(setup.board.size(), [&](Cell cell) {
        const int distance = kingDistance(cell, first);
        if (distance == 0 && start != StartRule::Luck) return;
        (distance == 1 && start >= StartRule::Opening ? lastResort : free).push_back(cell);
    });

    engine::Random random(setup.seed);
    std::vector<Cell> mines;
    while (std::ssize(mines) < setup.board.mines) {
        std::vector<Cell>& pool = free.empty() ? lastResort : free;
        std::swap(pool[random.below(static_cast<int>(pool.size()))], pool.back());
        mines.push_back(pool.back());
        pool.pop_back();
    }
    return {setup.board.size(), mines};
}

}  // namespace mines
