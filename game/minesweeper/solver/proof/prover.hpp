#pragma once

#include "game/minesweeper/solver/proof/clues.hpp"
#include "game/minesweeper/solver/proof/step.hpp"

namespace mines {

/// A proof that a person can follow, of something that `set` is known to prove: that `cell` is `truth`.
///
/// It is one step if one or two clues, or one count, show that. Otherwise it supposes the opposite, and follows one
/// clue at a time, then the total, and then two, up to a contradiction. Only where those stick does it suppose
/// something more. Its work is limited by steps; past that, the second step is Searched.
std::vector<ProofStep<int>> prove(const ClueSet& set, int cell, Known truth);

struct ProofLimits {
    std::int64_t work = 1'000'000;
    std::optional<int> steps;  ///< a longer proof gives way to Searched
};

/// The same where some cells are known already.
std::vector<ProofStep<int>> prove(const ClueSet& set, int cell, Known truth, const std::vector<Known>& known,
                                  const ProofLimits& limits);

}  // namespace mines
