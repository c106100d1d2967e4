#include "game/minesweeper/solver/proof/argument.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"

namespace mines {
namespace {

using Steps = std::vector<ProofStep<int>>;

bool refutes(const Argument& supposition, const ClueSet& set, KnownCells& known, Steps& steps);

/// Two clues that say the same kind of thing, and don't depend on each other, make one step.
bool joins(ProofStep<int>& last, const ProofStep<int>& next, const ClueSet& set, KnownCells known) {
    const bool isSimple = next.kind == StepKind::Satisfied || next.kind == StepKind::Filled;
    if (!isSimple || last.kind != next.kind || last.clues.size() != 1 || last.refutes) return false;
    for (const auto* cells : {&last.mines, &last.safe}) {
        for (const int cell : *cells) known[cell] = Known::Nothing;
    }
    const auto before = inferFromClues(set, next.clues, known);
    if (!before || before->contradiction || before->step.kind != next.kind) return false;
    last.clues.push_back(next.clues[0]);
    engine::append(last.mines, next.mines);
    engine::append(last.safe, next.safe);
    return true;
}

/// It stops at the contradiction, and passes over whatever proves nothing.
bool reachesContradiction(const Arguments& arguments, const ClueSet& set, KnownCells known, Steps& steps) {
    for (const Argument& argument : arguments) {
        if (argument.kind == StepKind::Suppose) {
            if (known[argument.cell] == Known::Nothing) refutes(argument, set, known, steps);
            continue;
        }
        auto found = inferenceOf(argument, set, known);
        if (!found) continue;
        const bool isJoined = !found->contradiction && !steps.empty() && joins(steps.back(), found->step, set, known);
        settle(found->step, known);
        if (!isJoined) steps.push_back(std::move(found->step));
        if (found->contradiction) return true;
    }
    return false;
}

/// If so, it adds the steps, and the opposite to what is known.
bool refutes(const Argument& supposition, const ClueSet& set, KnownCells& known, Steps& steps) {
    const bool isMine = supposition.supposed == Known::Mine;
    const std::size_t first = steps.size();
    steps.emplace_back();
    (isMine ? steps.back().mines : steps.back().safe) = {supposition.cell};
    known[supposition.cell] = supposition.supposed;
    if (!reachesContradiction(supposition.refutation, set, known, steps)) {
        known[supposition.cell] = Known::Nothing;
        steps.resize(first);
        return false;
    }
    steps.back().refutes = static_cast<int>(first);
    steps.back().mines = steps[first].safe;
    steps.back().safe = steps[first].mines;
    known[supposition.cell] = oppositeOf(supposition.supposed);
    return true;
}

/// Erases each element, from the last, without which `holds()` is still true.
template <class T, class Holds>
void eraseSpare(std::vector<T>& all, Holds holds) {
    for (auto index = std::ssize(all) - 1; index >= 0; --index) {
        T spare = std::move(all[index]);
        all.erase(all.begin() + index);
        if (!holds()) all.insert(all.begin() + index, std::move(spare));
    }
}

}  // namespace

std::optional<Inference> inferenceOf(const Argument& argument, const ClueSet& set, std::span<const Known> known) {
    return argument.kind == StepKind::Weighed ? inferFromClues(set, argument.clues, known)
                                              : inferByCount(set, argument.kind, argument.clues, known);
}

void settle(const ProofStep<int>& step, KnownCells& known) {
    for (const int cell : step.mines) known[cell] = Known::Mine;
    for (const int cell : step.safe) known[cell] = Known::Safe;
}

void trim(Arguments& arguments, const ClueSet& set, const KnownCells& known) {
    const auto holds = [&] {
        Steps steps;
        return reachesContradiction(arguments, set, known, steps);
    };
    eraseSpare(arguments, holds);
    if (arguments.back().kind != StepKind::Weighed) eraseSpare(arguments.back().clues, holds);
}

int lengthOf(const Arguments& arguments) {
    int length = 0;
    for (const Argument& argument : arguments) length += 1 + lengthOf(argument.refutation);
    return length;
}

std::vector<ProofStep<int>> stepsOf(const Argument& supposition, const ClueSet& set, KnownCells known) {
    Steps steps;
    refutes(supposition, set, known, steps);
    return steps;
}

}  // namespace mines
