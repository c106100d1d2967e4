#pragma once

#include "game/minesweeper/solver/proof/clues.hpp"
#include "game/minesweeper/solver/proof/step.hpp"

// The single steps that proofs are made of.
namespace mines {

struct Inference {
    ProofStep<int> step;
    bool contradiction = false;
};

/// What one clue proves; or what two prove, if neither proves anything alone. Nothing if that is nothing.
std::optional<Inference> inferFromClues(const ClueSet& set, std::span<const int> clues, std::span<const Known> known);

/// What the total proves with these clues, by a count of that kind. Nothing if they share a cell.
std::optional<Inference> inferByCount(const ClueSet& set, StepKind count, std::span<const int> clues,
                                      std::span<const Known> known);

/// The clues that share no cell, and hold the most mines or safe cells, as that count wants. None has `avoided`.
std::vector<int> bestCluesToCount(const ClueSet& set, StepKind count, std::span<const Known> known,
                                  std::optional<int> avoided = {});

}  // namespace mines
