#pragma once

#include <string>

#include "game/minesweeper/solver/deduction/board_proof.hpp"

namespace mines {

/// The words for one step of a proof that a cell is `truth`. They call that cell the ringed one, and two numbers that
/// share cells A and B.
std::string sentenceOf(const BoardProof& proof, std::size_t index, Known truth, const Position& position);

}  // namespace mines
