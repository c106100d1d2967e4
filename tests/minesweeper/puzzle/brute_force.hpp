#pragma once

#include <algorithm>
#include <bit>

#include "game/minesweeper/puzzle/logic.hpp"

namespace mines::puzzles {

/// Goes through every arrangement of a puzzle of at most 16 cells and 32 clues. It shares no code with the solver.
class EveryArrangement {
public:
    using Bits = std::uint32_t;

    static Bits bitsOf(const Settled& settled, Known known) {
        Bits bits = 0;
        for (std::size_t cell = 0; cell < settled.size(); ++cell) bits |= settled[cell] == known ? 1U << cell : 0;
        return bits;
    }

    static bool allows(const Clue& clue, Bits mines) {
        const std::size_t count = clue.cells.size();
        const int* cells = clue.cells.data();
        int sum = 0;
        int found = 0;
        int joins = 0;
        for (std::size_t index = 0; index < count; ++index) {
            if ((mines >> cells[index] & 1) == 0) continue;
            sum += clue.weightAt(index);
            ++found;
            if (clue.run != Run::Any && clue.joinsNext[index]) joins += mines >> cells[(index + 1) % count] & 1;
        }
        const bool runHolds = clue.run == Run::Any || (joins >= found - 1) == (clue.run == Run::Together);
        return runHolds && std::find(clue.values.begin(), clue.values.end(), sum) != clue.values.end();
    }

    /// Whether `visit` is true of all that agree with what is settled.
    template <class Visit>
    static bool allWith(const Settled& settled, Visit visit) {
        const Bits mines = bitsOf(settled, Known::Mine);
        const Bits unknown = bitsOf(settled, Known::Nothing);
        for (Bits more = unknown;; more = (more - 1) & unknown) {
            if (!visit(mines | more)) return false;
            if (more == 0) return true;
        }
    }

    explicit EveryArrangement(const Puzzle& puzzle) : puzzle_(puzzle) {
        for (std::size_t cell = 0; cell < puzzle.cells.size(); ++cell)
            truth_ |= puzzle.cells[cell].isMine ? 1U << cell : 0;
        allWith(settledAtStart(puzzle), [&](Bits mines) {
            for (const Law& law : puzzle.laws) {
                if (!allows(law.clue, mines)) return true;
            }
            Bits broken = 0;
            for (std::size_t clue = 0; clue < puzzle.clues.size(); ++clue)
                broken |= allows(puzzle.clues[clue].clue, mines) ? 0 : 1U << clue;
            lawful_.push_back({mines ^ truth_, broken});
            return true;
        });
    }

    /// Settled cells must stay so from here on.
    void moveTo(const Settled& settled) {
        const Bits known = ~bitsOf(settled, Known::Nothing);
        std::erase_if(lawful_, [&](Arrangement each) { return (each.wrongCells & known) != 0; });
        showing_ = 0;
        for (std::size_t clue = 0; clue < puzzle_.clues.size(); ++clue) {
            const auto cell = puzzle_.clues[clue].shownBy;
            showing_ |= !cell || settled[*cell] != Known::Nothing ? 1U << clue : 0;
        }
        cellsLeft_ = ~known;
    }

    Bits showing() const { return showing_; }

    Bits cellsProvedBy(Bits clues) const {
        Bits proved = cellsLeft_;
        const Arrangement* end = lawful_.data() + lawful_.size();
        for (const Arrangement* each = lawful_.data(); each != end && proved != 0; ++each)
            proved &= (each->brokenClues & clues) == 0 ? ~each->wrongCells : ~0U;
        return proved;
    }

    /// Nothing if no cell can be proved.
    std::optional<int> fewestCluesOfAStep() const {
        if (cellsProvedBy(showing_) == 0) return std::nullopt;
        int size = 0;
        while (!hasStep(0, showing_, size)) ++size;
        return size;
    }

    bool fitsAllThatShows(const Settled& whole) const {
        const Bits wrong = bitsOf(whole, Known::Mine) ^ truth_;
        return bitsOf(whole, Known::Nothing) == 0 && std::ranges::any_of(lawful_, [&](Arrangement each) {
                   return each.wrongCells == wrong && (each.brokenClues & showing_) == 0;
               });
    }

private:
    struct Arrangement {
        Bits wrongCells = 0;
        Bits brokenClues = 0;
    };

    bool hasStep(Bits chosen, Bits others, int more) const {
        if (more == 0) return cellsProvedBy(chosen) != 0;
        for (; others != 0; others &= others - 1) {
            if (hasStep(chosen | 1U << std::countr_zero(others), others & (others - 1), more - 1)) return true;
        }
        return false;
    }

    const Puzzle& puzzle_;
    Bits truth_ = 0;
    Bits showing_ = 0;
    Bits cellsLeft_ = 0;
    std::vector<Arrangement> lawful_;
};

}  // namespace mines::puzzles
