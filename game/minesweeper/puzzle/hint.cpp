#include <algorithm>

#include "game/minesweeper/puzzle/arrangement.hpp"
#include "game/minesweeper/puzzle/solving.hpp"
#include "game/minesweeper/solver/proof/prover.hpp"

namespace mines::puzzles {
namespace {

constexpr ProofLimits kHintsProofLimits{200'000, 30};

class HintFinder {
public:
    HintFinder(const Puzzle& puzzle, const Settled& settled)
        : puzzle_(puzzle), settled_(settled), solution_(searchFitting(puzzle, settled).guess()) {}

    std::optional<PuzzleHint> find(int near, StepFinder::Limits limits) const {
        Solving solving(puzzle_, solution_, limits);
        solving.startFrom(settled_);
        StepFinder& finder = solving.finder();
        auto [cells, proved] = finder.candidates();
        finder.setLimits({limits.deadEnds, finder.work() + limits.work});
        sortByDistance(cells, near);
        for (int size = 1; !cells.empty() && !finder.isOutOfWork() && size <= std::ssize(puzzle_.clues); ++size) {
            if (auto hint = shortestOfSize(finder, cells, size)) return hint;
        }
        sortByDistance(proved, near);
        return withoutSpareClues(finder, proved);
    }

private:
    void sortByDistance(std::vector<int>& cells, int near) const {
        if (near < 0 || near >= std::ssize(puzzle_.cells)) return;
        const engine::Point from = middleOf(puzzle_.cells[near].shape);
        std::vector<std::pair<std::int64_t, int>> ranked;
        for (const int cell : cells) {
            const engine::Point way = middleOf(puzzle_.cells[cell].shape) - from;
            ranked.emplace_back(dotProduct(way, way), cell);
        }
        std::ranges::sort(ranked);
        for (std::size_t index = 0; index < cells.size(); ++index) cells[index] = ranked[index].second;
    }

    /// Of the first cells that so many clues prove, the one with the shortest proof. The longer that is, the more it
    /// tries.
    std::optional<PuzzleHint> shortestOfSize(StepFinder& finder, const std::vector<int>& cells, int size) const {
        constexpr int kMostCompared = 8;
        std::optional<PuzzleHint> best;
        int compared = 0;
        for (const int cell : cells) {
            auto clues = finder.cluesProving(cell, size);
            if (!clues) continue;
            PuzzleHint hint = hintFrom(cell, std::move(*clues));
            if (!best || lengthOf(hint) < lengthOf(*best)) best = std::move(hint);
            if (++compared >= std::min(lengthOf(*best), kMostCompared)) break;
        }
        return best;
    }

    /// For when the fewest clues are too hard to find.
    std::optional<PuzzleHint> withoutSpareClues(const StepFinder& finder, std::vector<int> proved) const {
        constexpr std::size_t kMostCompared = 3;
        proved.resize(std::min(proved.size(), kMostCompared));
        std::optional<PuzzleHint> best;
        for (const int cell : proved) {
            ClueSearch search = searchWithLaws(ClueSearch::Heed::Required);
            for (int clue = 0; clue < std::ssize(puzzle_.clues); ++clue) {
                if (finder.shows(clue)) search.heed(clue, ClueSearch::Heed::Preferred);
            }
            std::vector<int> clues;
            for (const int clue : requireUntilProved(search, cell)) {
                search.heed(clue, ClueSearch::Heed::Ignored);
                if (search.find(cell, kDeadEndsOfARating) == ClueSearch::Outcome::Impossible) continue;
                search.heed(clue, ClueSearch::Heed::Required);
                clues.push_back(clue);
            }
            if (!best || clues.size() < best->clues.size()) best = {.cell = cell, .clues = std::move(clues)};
        }
        return best ? std::optional(hintFrom(best->cell, best->clues)) : std::nullopt;
    }

    static int lengthOf(const PuzzleHint& hint) {
        return hint.proof.back().kind == StepKind::Searched ? *kHintsProofLimits.steps + 1
                                                            : static_cast<int>(hint.proof.size());
    }

    ClueSearch searchWithLaws(ClueSearch::Heed heed) const {
        const std::vector<const Clue*> all = cluesAndLawsOf(puzzle_);
        ClueSearch search(all, solution_);
        for (int cell = 0; cell < std::ssize(settled_); ++cell) search.setFixed(cell, settled_[cell] != Known::Nothing);
        for (auto law = puzzle_.clues.size(); law < all.size(); ++law) search.heed(static_cast<int>(law), heed);
        return search;
    }

    /// Requires one preferred clue after another, each broken by an arrangement that the others allow. All together
    /// must prove the cell.
    std::vector<int> requireUntilProved(ClueSearch& search, int cell) const {
        constexpr int kDeadEnds = 20'000;
        const auto isPreferred = [&](int clue) { return search.heedOf(clue) == ClueSearch::Heed::Preferred; };
        std::vector<int> required;
        while (search.find(cell, kDeadEnds) == ClueSearch::Outcome::Found) {
            std::optional<int> smallest;
            for (const int clue : search.broken()) {
                if (isPreferred(clue) &&
                    (!smallest || puzzle_.clueOrLaw(clue).cells.size() < puzzle_.clueOrLaw(*smallest).cells.size()))
                    smallest = clue;
            }
            if (!smallest) break;
            search.heed(*smallest, ClueSearch::Heed::Required);
            required.push_back(*smallest);
        }
        return required;
    }

    std::vector<int> lawsNeeded(int cell, const std::vector<int>& clues) const {
        if (puzzle_.laws.empty()) return {};
        ClueSearch search = searchWithLaws(ClueSearch::Heed::Preferred);
        for (const int clue : clues) search.heed(clue, ClueSearch::Heed::Required);
        return requireUntilProved(search, cell);
    }

    bool isTotal(int index) const {
        return index < std::ssize(puzzle_.clues) && puzzle_.clues[index].kind == ClueKind::Total;
    }

    PuzzleHint hintFrom(int cell, std::vector<int> clues) const {
        std::ranges::sort(clues);
        std::vector<int> used = lawsNeeded(cell, clues);
        used.insert(used.begin(), clues.begin(), clues.end());
        ClueSet set{static_cast<int>(settled_.size())};
        const auto total = std::ranges::find_if(used, [&](int index) { return isTotal(index); });
        const std::optional<int> totalIndex = total == used.end() ? std::nullopt : std::optional(*total);
        if (totalIndex) used.erase(total);
        for (const int index : used) set.clues.push_back(puzzle_.clueOrLaw(index));
        if (totalIndex) {
            Clue whole = puzzle_.clueOrLaw(*totalIndex);
            set.total = whole.values[0];
            if (!std::ranges::all_of(set.clues, &Clue::isPlain)) {
                whole.weights.assign(whole.cells.size(), 1);  // so that it is always weighed, and never shared
                set.totalAsClue = static_cast<int>(set.clues.size());
                set.clues.push_back(std::move(whole));
            }
        }

        PuzzleHint hint{cell, solution_[cell], std::move(clues),
                        prove(set, cell, solution_[cell], settled_, kHintsProofLimits)};
        for (ProofStep<int>& step : hint.proof) {
            if (std::erase(step.clues, set.totalAsClue) > 0) step.usesTotal = true;
            for (int& clue : step.clues) clue = used[clue];
        }
        return hint;
    }

    const Puzzle& puzzle_;
    const Settled& settled_;
    Settled solution_;  ///< any that fits what shows
};

}  // namespace

std::vector<int> lawsUsedBy(const PuzzleHint& hint, const Puzzle& puzzle) {
    std::vector<int> laws;
    for (const ProofStep<int>& step : hint.proof) {
        for (const int clue : step.clues) {
            if (clue >= std::ssize(puzzle.clues) && std::ranges::count(laws, clue) == 0) laws.push_back(clue);
        }
    }
    return laws;
}

std::optional<PuzzleHint> hintFor(const Puzzle& puzzle, const Settled& settled, int near) {
    const HintFinder finder(puzzle, settled);
    // Laws are free, so a step of few clues may hide a long search among them. A step of more clues is easier than
    // that.
    auto hint = finder.find(near, {puzzle.laws.empty() ? 400 : 40, 6'000'000});
    return hint ? hint : finder.find(near, {20'000, 60'000'000});
}

}  // namespace mines::puzzles
