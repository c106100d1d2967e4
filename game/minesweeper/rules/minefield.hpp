#pragma once

#include <span>

#include "engine/core/grid.hpp"
#include "engine/core/random.hpp"
#include "game/minesweeper/rules/setup.hpp"

namespace mines {

/// Visits the up to eight cells within `size` that touch `centre` by a side or a corner.
template <class Visit>
constexpr void forEachNeighbour(engine::Size size, Cell centre, Visit visit) {
    using engine::Rect;
    if (Rect::of({}, size).inset(1).contains(centre)) {  // the usual case, which the compiler can unroll
        for (const Cell step : {Cell{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}})
            visit(centre + step);
        return;
    }
    forEachPoint(Rect{centre.x - 1, centre.y - 1, 3, 3}.intersection(Rect::of({}, size)), [&](Cell cell) {
        if (cell != centre) visit(cell);
    });
}

/// Where the mines are.
class Minefield {
public:
    /// The cells must be distinct, and within `size`.
    Minefield(engine::Size size, std::span<const Cell> mines);
    ~Minefield();
    Minefield(const Minefield&);
    Minefield(Minefield&&) noexcept;
    Minefield& operator=(const Minefield&);
    Minefield& operator=(Minefield&&) noexcept;

    engine::Size size() const { return plots_.size(); }
    BoardSpec spec() const { return {size().w, size().h, mines_}; }
    bool isMine(Cell cell) const { return plots_[cell].mine; }
    /// The mines among the cell's neighbours.
    int number(Cell cell) const { return plots_[cell].number; }
    bool isBlank(Cell cell) const { return !isMine(cell) && number(cell) == 0; }

    std::vector<Cell> mines() const;
    /// Row by row, '1' for a mine and '0' for none.
    std::string bits() const;

    friend bool operator==(const Minefield&, const Minefield&) = default;

private:
    struct Plot {
        bool mine = false;
        std::uint8_t number = 0;
        friend bool operator==(Plot, Plot) = default;
    };

    engine::Grid<Plot> plots_;
    int mines_;
};

/// A board drawn uniformly from those that keep the start rule's promise to a first click at `first`.
/// No-guess boards take the solver's dealMines(); here that rule gets only its opening.
/// Players share seeds: the same arguments must give the same board on every machine and in every release.
Minefield layMines(const Setup& setup, Cell first);

}  // namespace mines
