#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "game/minesweeper/solver/deduction/hint.hpp"

namespace mines {

/// Replays a proof on a position, and checks all that each step's words claim. It shares no code with the prover.
class ProofChecker {
public:
    explicit ProofChecker(const Position& position) : position_(position), cells_(position.cells.size(), kUnknown) {}

    /// Returns what is wrong; empty if nothing is. `given` are mines that the proof may take as known.
    std::string faultIn(const BoardProof& proof, std::span<const Cell> given, Cell cell, Known truth) && {
        for (const Cell mine : given) cells_[mine] = kMine;
        for (int index = 0; index < std::ssize(proof); ++index) {
            if (!holds(proof[index], index)) return "step " + std::to_string(index + 1) + " doesn't hold";
        }
        if (!suppositions_.empty()) return "a supposition is left open";
        return cells_[cell] == (truth == Known::Mine ? kMine : kSafe) ? "" : "it doesn't reach its cell";
    }

private:
    using Cells = std::set<std::pair<int, int>>;
    static constexpr char kUnknown = '?';
    static constexpr char kMine = '*';
    static constexpr char kSafe = '.';

    struct Number {
        Cells unknown;
        int need = 0;
    };
    struct Supposition {
        int index = 0;
        ProofStep<Cell> step;
        engine::Grid<char> before;
    };

    static Cells setOf(std::span<const Cell> cells) {
        Cells set;
        for (const Cell cell : cells) set.emplace(cell.x, cell.y);
        return set;
    }

    static Cells less(Cells cells, const Cells& others) {
        std::erase_if(cells, [&](const auto& cell) { return others.contains(cell); });
        return cells;
    }

    void count(Cell cell, Number& number) const {
        if (isNumber(position_.cells[cell])) return;
        if (cells_[cell] == kUnknown) number.unknown.emplace(cell.x, cell.y);
        if (cells_[cell] == kMine) --number.need;
    }

    Number numberAt(Cell cell) const {
        Number number{.need = static_cast<int>(position_.cells[cell])};
        forEachNeighbour(cells_.size(), cell, [&](Cell next) { count(next, number); });
        return number;
    }

    bool holdsSingly(const ProofStep<Cell>& step) const {
        const bool satisfied = step.kind == StepKind::Satisfied;
        Cells settled;
        for (const Cell clue : step.clues) {
            const auto [unknown, need] = numberAt(clue);
            if (step.refutes) return step.clues.size() == 1 && (satisfied ? need < 0 : need > std::ssize(unknown));
            if (need != (satisfied ? 0 : std::ssize(unknown)) || unknown.empty()) return false;
            settled.insert(unknown.begin(), unknown.end());
        }
        return step.clues.size() <= 2 && settles(step, satisfied ? Cells{} : settled, satisfied ? settled : Cells{});
    }

    bool holdsByShare(const ProofStep<Cell>& step) const {
        const Number first = numberAt(step.clues.at(0));
        const Number second = numberAt(step.clues.at(1));
        const Cells own = less(first.unknown, second.unknown);
        if (setOf(step.shared) != less(first.unknown, own) || step.need != first.need - std::ssize(own) ||
            step.room != second.need || step.room < 1)
            return false;
        if (step.refutes) return step.need > step.room;
        return step.need == step.room && settles(step, own, less(second.unknown, first.unknown));
    }

    bool holdsByCount(const ProofStep<Cell>& step) const {
        Number others{.need = position_.mines};
        forEachPoint(cells_.size(), [&](Cell cell) { count(cell, others); });
        if (!step.usesTotal || step.room != others.need) return false;
        for (const Cell clue : step.clues) {
            const Number number = numberAt(clue);
            for (const auto& cell : number.unknown) {
                if (others.unknown.erase(cell) == 0) return false;
            }
            others.need -= number.need;
        }
        if (step.need != step.room - others.need) return false;
        if (step.kind == StepKind::CountMines)
            return step.refutes ? others.need < 0 : others.need == 0 && settles(step, {}, others.unknown);
        const auto cells = std::ssize(others.unknown);
        return step.refutes ? others.need > cells : others.need == cells && settles(step, others.unknown, {});
    }

    static bool settles(const ProofStep<Cell>& step, const Cells& mines, const Cells& safe) {
        return setOf(step.mines) == mines && setOf(step.safe) == safe && !(mines.empty() && safe.empty());
    }

    bool follows(const ProofStep<Cell>& step) const {
        if (!std::ranges::all_of(step.clues, [&](Cell clue) { return isNumber(position_.cells[clue]); })) return false;
        if (step.kind == StepKind::Satisfied || step.kind == StepKind::Filled) return holdsSingly(step);
        if (step.kind == StepKind::Shared) return holdsByShare(step);
        return (step.kind == StepKind::CountMines || step.kind == StepKind::CountSafe) && holdsByCount(step);
    }

    bool holds(const ProofStep<Cell>& step, int index) {
        if (step.kind == StepKind::Suppose) {
            if (step.mines.size() + step.safe.size() != 1) return false;
            if (cells_[step.mines.empty() ? step.safe[0] : step.mines[0]] != kUnknown) return false;
            suppositions_.push_back({index, step, cells_});
        } else if (!follows(step)) {
            return false;
        }
        if (step.refutes) {
            if (suppositions_.empty() || suppositions_.back().index != step.refutes) return false;
            const Supposition& last = suppositions_.back();
            if (step.mines != last.step.safe || step.safe != last.step.mines) return false;
            cells_ = last.before;
            suppositions_.pop_back();
        }
        for (const Cell cell : step.mines) cells_[cell] = kMine;
        for (const Cell cell : step.safe) cells_[cell] = kSafe;
        return true;
    }

    const Position& position_;
    engine::Grid<char> cells_;
    std::vector<Supposition> suppositions_;
};

inline std::string faultInProofOf(const Hint& hint, const Position& position) {
    return ProofChecker(position).faultIn(hint.proof, hint.provenMines, hint.advice.cell, hint.truth());
}

}  // namespace mines
