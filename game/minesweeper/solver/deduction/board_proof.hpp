#pragma once

#include "game/minesweeper/solver/counting/knowledge.hpp"
#include "game/minesweeper/solver/proof/clues.hpp"
#include "game/minesweeper/solver/proof/step.hpp"

// The prover, on the classic board. A clue goes by the cell of its number.
namespace mines {

using BoardProof = std::vector<ProofStep<Cell>>;

enum class Total { Ignored, Used };

/// Why these `numbers` make the unknown cell `target` what it is, given the mines that `seen` has.
BoardProof proveOnBoard(const Knowledge& seen, Square target, Known truth, std::span<const Square> numbers,
                        Total total);

/// Each once, in the order in which they come.
std::vector<Cell> numbersIn(const BoardProof& proof);
bool usesTotal(const BoardProof& proof);

/// The same proof, begun by a step for each number that gives away some of `mines` by itself.
BoardProof withPlainMinesProved(BoardProof proof, std::span<const Cell> mines, const Position& position);

}  // namespace mines
