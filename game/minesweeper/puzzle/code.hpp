// The short code for a recipe. docs/files.md has the format.
#pragma once

#include <string_view>

#include "game/minesweeper/puzzle/recipe.hpp"

namespace mines::puzzles {

/// No board code begins like that.
inline constexpr std::string_view kPuzzlePrefix = "PZ";
/// Longer than a board code's groups, so that it looks like none.
inline constexpr std::size_t kPuzzleGroupLength = 8;
/// Without the hyphens. Seeds below kShortSeeds give the short one.
inline constexpr std::size_t kShortPuzzleCode = 15;
inline constexpr std::size_t kLongPuzzleCode = 23;
inline constexpr Seed kShortSeeds = Seed{1} << 24;

/// With a check against typing slips.
std::string codeOf(const Recipe& recipe);
/// Whether it was typed wrong. It takes the letters and digits alone, in any case.
std::optional<std::string> problemWithPuzzleCode(std::string_view typed);
/// Anywhere in a message. Throws std::invalid_argument, with the cause, if there is only a faulty one.
std::optional<Recipe> findPuzzleCode(std::string_view message);

}  // namespace mines::puzzles
