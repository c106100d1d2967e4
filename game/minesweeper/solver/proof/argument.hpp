#pragma once

#include "game/minesweeper/solver/proof/inference.hpp"

namespace mines {

/// A proof while it is being made. It says only which clues to look at, and what they prove is worked out in each
/// replay. So any part can be taken out, to see whether the rest still reaches a contradiction.
struct Argument {
    /// Suppose, one of the counts, or else Weighed for whatever one or two clues prove.
    StepKind kind = StepKind::Weighed;
    std::vector<int> clues;
    // Of a supposition.
    int cell = 0;
    Known supposed = Known::Nothing;
    std::vector<Argument> refutation;
};

using Arguments = std::vector<Argument>;
using KnownCells = std::vector<Known>;

/// For anything but a supposition.
std::optional<Inference> inferenceOf(const Argument& argument, const ClueSet& set, std::span<const Known> known);
void settle(const ProofStep<int>& step, KnownCells& known);

/// Takes out all that the contradiction doesn't need.
void trim(Arguments& arguments, const ClueSet& set, const KnownCells& known);
int lengthOf(const Arguments& arguments);

/// The steps of a supposition that has been refuted.
std::vector<ProofStep<int>> stepsOf(const Argument& supposition, const ClueSet& set, KnownCells known);

}  // namespace mines
