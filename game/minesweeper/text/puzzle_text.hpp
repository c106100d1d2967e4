// The names and rules of puzzles, and their proofs, in words.
#pragma once

#include <string>

#include "game/minesweeper/puzzle/chapters.hpp"
#include "game/minesweeper/puzzle/logic.hpp"

namespace mines {

std::string titleOf(puzzles::Chapter chapter);
/// "Lines 4"
std::string titleOf(puzzles::Place place);
std::string titleOf(puzzles::GridKind grid);
std::string titleOf(puzzles::Rule rule);
/// Empty for no rules.
std::string titleOf(const puzzles::RuleSet& rules);
/// "Hexagons · Lines · Hard"
std::string titleOf(const puzzles::Recipe& recipe);
/// "In orange cells"
std::string titleOf(puzzles::Colour colour, puzzles::Shade shade);

std::string explanationOf(const puzzles::RuleSet& rules);
/// All that a player has to know to solve it.
std::string explanationOf(const puzzles::Puzzle& puzzle);
std::string explanationOf(const puzzles::Mismatch& mismatch, puzzles::GridKind grid);

/// For one step of the hint's proof. It calls the hint's cell the ringed one.
std::string sentenceOf(const puzzles::Puzzle& puzzle, const puzzles::Settled& settled, const puzzles::PuzzleHint& hint,
                       std::size_t index);

}  // namespace mines
