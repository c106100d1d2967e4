#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/core/names.hpp"

namespace mines {

/// Why a step of a proof holds. A step that ends in a contradiction has the kind of the reasoning that fails: too many
/// mines is Satisfied, and too few is Filled.
enum class StepKind {
    Suppose,
    Satisfied,   ///< one clue, or each of two, has all its mines
    Filled,      ///< one clue, or each of two, needs all its cells
    Shared,      ///< the first clue needs as many mines in the shared cells as the second allows
    CountMines,  ///< clues that share no cell need all the mines that are left
    CountSafe,   ///< clues that share no cell leave as many mines as there are other cells
    Weighed,     ///< one or two clues that aren't plain allow nothing else
    Searched,    ///< no arrangement fits. It stands in for cases that are too many to list
};

// A count takes a clue that isn't plain at the fewest mines that it can need, or for CountSafe the most that it allows.

/// As JSON gives them.
inline constexpr auto kStepKindNames = std::to_array<engine::Named<StepKind>>({
    {StepKind::Suppose, "suppose"},
    {StepKind::Satisfied, "satisfied"},
    {StepKind::Filled, "filled"},
    {StepKind::Shared, "shared"},
    {StepKind::CountMines, "count_mines"},
    {StepKind::CountSafe, "count_safe"},
    {StepKind::Weighed, "weighed"},
    {StepKind::Searched, "searched"},
});

/// `Id` names a cell or a clue.
template <class Id>
struct ProofStep {
    StepKind kind = StepKind::Suppose;
    std::vector<Id> clues;
    bool usesTotal = false;
    /// For a contradiction, the index of the supposition that it ends. All since then is forgotten, and `mines` or
    /// `safe` is the opposite of what was supposed.
    std::optional<int> refutes;
    std::vector<Id> mines;
    std::vector<Id> safe;
    std::vector<Id> shared;
    int need = 0;  ///< Shared: the first clue's, in the shared cells. A count: that of the clues together
    int room = 0;  ///< Shared: how many the second allows there. A count: the mines left

    friend bool operator==(const ProofStep&, const ProofStep&) = default;
};

}  // namespace mines
