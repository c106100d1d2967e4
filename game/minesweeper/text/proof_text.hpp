#pragma once

#include <string>

#include "game/minesweeper/solver/deduction/board_proof.hpp"

namespace mines {

/// The words for one step of a proof that a cell is `truth`. They call that cell the ringed one, and two numbers that
/// share cells A and B.
std::string sentenceOf(const BoardProof& proof, std::size_t index, Known truth, const Position& position);

/// A step, less which cells and clues it is about.
struct StepOutline {
    template <class Id>
    explicit StepOutline(const ProofStep<Id>& step)
        : kind(step.kind),
          clues(step.clues.size()),
          usesTotal(step.usesTotal),
          findsMines(!step.mines.empty()),
          findsSafeCells(!step.safe.empty()),
          refutes(step.refutes),
          need(step.need),
          room(step.room) {}

    StepKind kind;
    std::size_t clues;
    bool usesTotal;
    bool findsMines;
    bool findsSafeCells;
    std::optional<int> refutes;
    int need;
    int room;
};

/// For a supposition, a count or a search, which read alike on any board. `isAlone` says that it is the whole proof.
std::string sentenceWithoutClues(const StepOutline& step, std::size_t index, bool isAlone);
/// What follows from a contradiction.
std::string conclusionOf(const StepOutline& step);

}  // namespace mines
