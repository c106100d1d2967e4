#pragma once

#include "game/minesweeper/solver/guessing/guess_model.hpp"
#include "tests/bench/guessing/samples.hpp"

namespace mines {

/// The model whose merits best foretell how much more one branch of a sample is worth than the others.
GuessModel fitModel(std::span<const SampledGame> games);

/// The text of guess_weights.cpp.
std::string sourceOf(const GuessModel& model);
/// From such a text. Throws std::runtime_error if it has too few weights, or too many.
GuessModel modelIn(std::string_view source);

}  // namespace mines
