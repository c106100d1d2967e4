#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "game/minesweeper/puzzle/puzzle.hpp"

namespace mines::puzzles {

/// A puzzle of exactly that grade, the same on every processor. The search is limited by steps; nothing means that it
/// failed, or that `stop` was requested. The recipe must have no mismatch, and a size within its limits.
std::optional<Puzzle> generate(const Recipe& recipe, const std::stop_token& stop = {});

/// Short, and with a check against typing slips. Seeds below kShortSeeds give the shortest.
std::string codeOf(const Recipe& recipe);
inline constexpr Seed kShortSeeds = Seed{1} << 24;
/// Anywhere in a message. Throws std::invalid_argument, with the cause, if there is only a faulty one.
std::optional<Recipe> findPuzzleCode(std::string_view message);

/// Our own text for a finished puzzle, which is its `source`. Nothing if the text is no such thing. Throws
/// std::invalid_argument if it is a faulty one.
std::optional<Puzzle> readOwnPuzzle(std::string_view text);

}  // namespace mines::puzzles
