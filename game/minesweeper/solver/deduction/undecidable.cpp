#include "game/minesweeper/solver/deduction/undecidable.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

namespace mines {
namespace {

/// So many of these unknown cells are mines.
struct KnownSum {
    std::vector<Square> cells;  ///< in ascending order
    int mines = 0;
};

std::vector<Square> unknownCellsAround(const Knowledge& knowledge, Square square) {
    std::vector<Square> cells;
    knowledge.forEach(square, knowledge.unknownAround(square), [&](Square cell) { cells.push_back(cell); });
    return cells;
}

/// What the clues beside `cell` say of it, alone or less another clue that lies within them.
std::vector<KnownSum> sumsWith(const Knowledge& knowledge, Square cell) {
    std::vector<KnownSum> sums;
    knowledge.forEach(cell, 0xff, [&](Square clue) {
        if (!knowledge.isClue(clue)) return;
        const KnownSum whole{unknownCellsAround(knowledge, clue), knowledge.need(clue)};
        sums.push_back(whole);
        for (const engine::Point offset : kNearby) {
            const Square other = knowledge.moved(clue, offset);
            if (!knowledge.isClue(other)) continue;
            const std::vector<Square> part = unknownCellsAround(knowledge, other);
            if (!std::ranges::includes(whole.cells, part) || std::ranges::binary_search(part, cell)) continue;
            sums.push_back({{}, whole.mines - knowledge.need(other)});
            std::ranges::set_difference(whole.cells, part, std::back_inserter(sums.back().cells));
        }
    });
    return sums;
}

/// A group of unknown cells is sealed if it holds the same number of mines in all its arrangements, and so does the
/// part of it that any other cell could see. Then no number outside it, and no count of the mines left, depends on its
/// arrangement. This grows a group from one cell, taking in whatever could tell, until it is sealed or that is
/// hopeless.
class SealedGroup {
public:
    SealedGroup(const Knowledge& knowledge, Square first) : knowledge_(knowledge) {
        bool grows = add(first);
        while (grows && !sealed_) grows = grow();
    }

    bool isSealed() const { return sealed_; }
    std::size_t arrangements() const { return arrangements_.size(); }

private:
    using Mask = std::uint64_t;  ///< a bit for each of cells_

    Mask maskOf(std::span<const Square> cells) const {
        Mask mask = 0;
        for (const Square cell : cells) {
            const auto found = std::ranges::find(cells_, cell);
            if (found != cells_.end()) mask |= Mask{1} << (found - cells_.begin());
        }
        return mask;
    }

    bool varies(Mask part) const {
        const int first = std::popcount(arrangements_[0] & part);
        return std::ranges::any_of(arrangements_, [&](Mask each) { return std::popcount(each & part) != first; });
    }

    /// Fails if no clue touches the cell, or the group gets too large.
    bool add(Square cell) {
        constexpr std::size_t kMostCells = 48;
        constexpr std::size_t kMostArrangements = 2048;
        const std::vector<KnownSum> sums = sumsWith(knowledge_, cell);
        if (sums.empty() || cells_.size() == kMostCells || arrangements_.size() > kMostArrangements) return false;
        const std::size_t before = arrangements_.size();
        for (std::size_t index = 0; index < before; ++index)
            arrangements_.push_back(arrangements_[index] | Mask{1} << cells_.size());
        cells_.push_back(cell);
        for (const KnownSum& sum : sums) {
            const Mask inside = maskOf(sum.cells);
            const int outside = static_cast<int>(sum.cells.size()) - std::popcount(inside);
            std::erase_if(arrangements_, [&](Mask each) {
                const int mines = std::popcount(each & inside);
                return mines > sum.mines || mines + outside < sum.mines;
            });
            sums_.push_back(sum);
        }
        return true;
    }

    /// Of the sums that tie the group to other cells, the one with the fewest of those.
    const KnownSum* tightestTie() const {
        const KnownSum* tightest = nullptr;
        const auto outside = [this](const KnownSum& sum) {
            return std::ssize(sum.cells) - std::popcount(maskOf(sum.cells));
        };
        for (const KnownSum& sum : sums_) {
            if (varies(maskOf(sum.cells)) && (tightest == nullptr || outside(sum) < outside(*tightest)))
                tightest = &sum;
        }
        return tightest;
    }

    /// A covered cell outside the group whose number would depend on the arrangement.
    std::optional<Square> witness() const {
        std::optional<Square> found;
        for (const Square cell : cells_) {
            knowledge_.forEach(cell, 0xff, [&](Square next) {
                const Fact fact = knowledge_.fact(next);
                if (found || (fact != Fact::Unknown && fact != Fact::Safe) || maskOf({&next, 1}) != 0) return;
                if (varies(maskOf(unknownCellsAround(knowledge_, next)))) found = next;
            });
        }
        return found;
    }

    bool grow() {
        if (const KnownSum* tie = tightestTie()) {
            const std::vector<Square> cells = tie->cells;  // adding moves the sums
            return std::ranges::all_of(cells, [this](Square cell) { return maskOf({&cell, 1}) != 0 || add(cell); });
        }
        if (const auto cell = witness()) return knowledge_.fact(*cell) == Fact::Unknown && add(*cell);
        sealed_ = !varies(~Mask{0});
        return false;
    }

    const Knowledge& knowledge_;
    std::vector<Square> cells_;
    std::vector<KnownSum> sums_;
    std::vector<Mask> arrangements_{0};
    bool sealed_ = false;
};

/// Opens the safe cells in every way that they could turn out, and then those that follow from them.
class SafePlay {
public:
    SafePlay(std::vector<Square> cells, Counter& counter)
        : undecided_(std::move(cells)), counter_(counter), lastEffort_(counter.effort() + kMostEffort) {}

    /// The cells that no outcome decides. None if there are too many outcomes to try.
    std::vector<Square> undecidedFrom(const Knowledge& knowledge) && {
        explore(knowledge);
        return std::move(undecided_);
    }

private:
    static constexpr std::int64_t kMostEffort = 2'000'000;

    void explore(Knowledge knowledge) {
        std::erase_if(undecided_, [&](Square cell) { return knowledge.fact(cell) != Fact::Unknown; });
        auto safe = knowledge.takeSafe();
        while (safe && knowledge.unknownAround(*safe) == 0) safe = knowledge.takeSafe();
        if (!safe) return;
        // Low numbers first: they make more cells safe, and so reach a cell that can be decided sooner.
        for (int more = 0; more <= sizeOf(knowledge.unknownAround(*safe)) && !undecided_.empty(); ++more) {
            Knowledge next = knowledge;
            next.reveal(*safe, knowledge.minesAround(*safe) + more);
            const CountStatus status = counter_.effort() < lastEffort_ ? counter_.count(next) : CountStatus::TooHard;
            if (status == CountStatus::TooHard) undecided_.clear();
            if (status != CountStatus::Exact) continue;
            counter_.markCertain(next);
            explore(std::move(next));
        }
    }

    std::vector<Square> undecided_;
    Counter& counter_;
    std::int64_t lastEffort_;
};

}  // namespace

std::vector<Square> undecidableAmong(const Knowledge& knowledge, std::span<const Square> cells, Counter& counter) {
    std::vector<Square> found;
    std::vector<Square> others;
    for (const Square cell : cells) (SealedGroup(knowledge, cell).isSealed() ? found : others).push_back(cell);
    std::ranges::copy(SafePlay(std::move(others), counter).undecidedFrom(knowledge), std::back_inserter(found));
    return found;
}

bool isInCoinFlip(const Knowledge& knowledge, Square cell) {
    const SealedGroup group(knowledge, cell);
    return group.isSealed() && group.arrangements() == 2;
}

}  // namespace mines
