#include "game/minesweeper/solver/proof/prover.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "engine/core/lists.hpp"
#include "engine/core/random.hpp"
#include "game/minesweeper/solver/proof/argument.hpp"

namespace mines {
namespace {

constexpr std::array kCounts{StepKind::CountMines, StepKind::CountSafe};

constexpr std::int64_t kWorkOfWeighing = 200;

class Prover {
public:
    Prover(const ClueSet& set, const KnownCells& known, std::int64_t mostWork) : set_(set), mostWork_(mostWork) {
        std::vector<std::vector<int>> cluesOfCell(set.cellCount);
        for (int clue = 0; clue < std::ssize(set.clues); ++clue) {
            singles_.push_back({.clues = {clue}});
            std::vector<int> others;
            for (const int cell : set.clues[clue].cells) {
                if (known[cell] != Known::Nothing) continue;
                engine::append(others, cluesOfCell[cell]);
                cluesOfCell[cell].push_back(clue);
            }
            std::ranges::sort(others);
            others.erase(std::unique(others.begin(), others.end()), others.end());
            for (const int other : others) pairs_.push_back({.clues = {other, clue}});
        }
        for (int cell = 0; cell < set.cellCount; ++cell) {
            if (!cluesOfCell[cell].empty()) casesBy_.push_back(cell);
        }
        engine::sortBy(casesBy_, [&](int cell) { return -std::ssize(cluesOfCell[cell]); });
    }

    std::optional<ProofStep<int>> inOneStep(int cell, const KnownCells& known) const {
        Arguments counts;
        for (const StepKind count : kCounts) {
            if (!set_.total) continue;
            counts.push_back({count});
            counts.push_back({count, bestCluesToCount(set_, count, known, cell)});
        }
        for (const Arguments* tier : {&singles_, &pairs_, &std::as_const(counts)}) {
            for (const Argument& argument : *tier) {
                const auto found = inferenceOf(argument, set_, known);
                if (found &&
                    std::ranges::count(found->step.mines, cell) + std::ranges::count(found->step.safe, cell) > 0)
                    return found->step;
            }
        }
        return std::nullopt;
    }

    /// Nothing if it runs out of steps.
    std::optional<Argument> refute(int cell, Known supposed, KnownCells known) {
        known[cell] = supposed;
        Branch branch = follow(known);
        while (!branch.isRefuted) {
            const auto split = chooseCase(branch.known);
            auto inner = split ? refute(split->cell, split->supposed, branch.known) : std::nullopt;
            if (!inner) return std::nullopt;
            branch.arguments.push_back(std::move(*inner));
            branch.known[split->cell] = oppositeOf(split->supposed);
            followFurther(branch);
        }
        shorten(branch.arguments, known);
        return Argument{StepKind::Suppose, {}, cell, supposed, std::move(branch.arguments)};
    }

private:
    struct Branch {
        KnownCells known;
        Arguments arguments;
        bool isRefuted = false;
    };
    struct Case {
        int cell = 0;
        Known supposed = Known::Mine;
    };

    bool isWeighing(const Argument& argument) const {
        return argument.kind == StepKind::Weighed &&
               std::ranges::any_of(argument.clues, [&](int clue) { return !set_.clues[clue].isPlain(); });
    }

    /// Weighing takes a search, so it remembers what each gave, by a hash of the clues and what is known of their
    /// cells.
    std::optional<Inference> infer(const Argument& argument, const KnownCells& known) {
        if (!isWeighing(argument)) return inferenceOf(argument, set_, known);
        std::uint64_t key = 0;
        for (const int clue : argument.clues) {
            key = engine::scramble(key + clue + 1);
            for (const int cell : set_.clues[clue].cells)
                key = key * 0x9e3779b97f4a7c15 + static_cast<int>(known[cell]);
            key = engine::scramble(key);
        }
        const auto [entry, isNew] = weighings_.try_emplace(key);
        if (isNew) entry->second = inferenceOf(argument, set_, known);
        work_ += isNew ? kWorkOfWeighing * std::ssize(argument.clues) : 4;
        return entry->second;
    }

    void shorten(Arguments& arguments, const KnownCells& known) {
        const auto weighings = std::ranges::count_if(arguments, [&](const Argument& each) { return isWeighing(each); });
        work_ += kWorkOfWeighing * weighings * lengthOf(arguments);
        trim(arguments, set_, known);
    }

    /// Draws the conclusions of all those that have one now, or else the first contradiction. Says whether any did.
    bool takeRound(const Arguments& tier, Branch& branch) {
        std::vector<const Argument*> ready;
        for (const Argument& argument : tier) {
            work_ += std::ssize(argument.clues);
            const auto found = infer(argument, branch.known);
            if (!found) continue;
            branch.isRefuted = found->contradiction;
            if (branch.isRefuted) {
                branch.arguments.push_back(argument);
                return true;
            }
            ready.push_back(&argument);
        }
        for (const Argument* argument : ready) {
            const auto found = infer(*argument, branch.known);
            if (!found || found->contradiction) continue;
            settle(found->step, branch.known);
            branch.arguments.push_back(*argument);
        }
        return !ready.empty();
    }

    bool takeCounts(Branch& branch) {
        constexpr int kWorkForAClue = 16;
        if (!set_.total) return false;
        work_ += kWorkForAClue * std::ssize(set_.clues) + set_.cellCount;
        Arguments counts;
        for (const StepKind count : kCounts) counts.push_back({count, bestCluesToCount(set_, count, branch.known)});
        return takeRound(counts, branch);
    }

    void followFurther(Branch& branch) {
        while (!branch.isRefuted && (takeRound(singles_, branch) || takeCounts(branch) || takeRound(pairs_, branch))) {
        }
    }

    Branch follow(const KnownCells& known) {
        Branch branch{known};
        followFurther(branch);
        return branch;
    }

    /// Tries both ways for each cell. Best is one where both soon fail, and next one where both go far.
    std::optional<Case> chooseCase(const KnownCells& known) {
        constexpr int kMostShortened = 6;
        std::optional<Case> best;
        std::pair<int, std::int64_t> bestMerit;
        int shortened = 0;
        for (const int cell : casesBy_) {
            if (work_ > mostWork_) return std::nullopt;
            if (known[cell] != Known::Nothing) continue;
            std::array<KnownCells, 2> starts{known, known};
            starts[0][cell] = Known::Mine;
            starts[1][cell] = Known::Safe;
            std::array branches{follow(starts[0]), follow(starts[1])};
            const auto progress = [&](const Branch& branch) {
                return set_.cellCount - (branch.isRefuted ? 0 : std::ranges::count(branch.known, Known::Nothing));
            };
            const auto before = set_.cellCount - std::ranges::count(known, Known::Nothing);
            std::pair<int, std::int64_t> merit{std::ranges::count(branches, true, &Branch::isRefuted),
                                               (progress(branches[0]) - before) * (progress(branches[1]) - before)};
            if (merit.first == 2) {
                for (const int side : {0, 1}) shorten(branches[side].arguments, starts[side]);
                merit.second = -lengthOf(branches[0].arguments) - lengthOf(branches[1].arguments);
            }
            if (!best || merit > bestMerit) {
                best = {cell, branches[1].isRefuted && !branches[0].isRefuted ? Known::Safe : Known::Mine};
                bestMerit = merit;
            }
            if (merit.first == 2 && ++shortened == kMostShortened) break;
        }
        return best;
    }

    const ClueSet& set_;
    std::int64_t mostWork_;
    Arguments singles_;
    Arguments pairs_;
    std::vector<int> casesBy_;
    std::map<std::uint64_t, std::optional<Inference>> weighings_;
    std::int64_t work_ = 0;
};

std::vector<ProofStep<int>> proofBySearch(const ClueSet& set, int cell, Known truth) {
    std::vector<ProofStep<int>> steps{{},
                                      {.kind = StepKind::Searched, .usesTotal = set.total.has_value(), .refutes = 0}};
    (truth == Known::Mine ? steps[0].safe : steps[0].mines) = {cell};
    (truth == Known::Mine ? steps[1].mines : steps[1].safe) = {cell};
    steps[1].clues.resize(set.clues.size());
    std::iota(steps[1].clues.begin(), steps[1].clues.end(), 0);
    return steps;
}

}  // namespace

std::vector<ProofStep<int>> prove(const ClueSet& set, int cell, Known truth) {
    return prove(set, cell, truth, KnownCells(set.cellCount), {});
}

std::vector<ProofStep<int>> prove(const ClueSet& set, int cell, Known truth, const KnownCells& known,
                                  const ProofLimits& limits) {
    Prover prover(set, known, limits.work);
    if (auto step = prover.inOneStep(cell, known)) return {std::move(*step)};
    const auto supposition = prover.refute(cell, oppositeOf(truth), known);
    if (!supposition) return proofBySearch(set, cell, truth);
    auto steps = stepsOf(*supposition, set, known);
    return limits.steps && std::ssize(steps) > *limits.steps ? proofBySearch(set, cell, truth) : steps;
}

}  // namespace mines
