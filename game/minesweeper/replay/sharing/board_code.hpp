#pragma once

// Our own code for a board, its rules and its start. docs/files.md has the format.

#include "game/minesweeper/replay/sharing/shared_board.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {

inline constexpr std::size_t kCodeGroupLength = 5;
/// That of a dealt board on a standard level, without its hyphens.
inline constexpr std::size_t kShortCodeLength = 20;

/// In groups, with hyphens between them.
std::string codeOf(const SharedBoard& board);

// These two take a code's letters and digits alone, in any case.

/// Whether it was typed wrong. It deals no board, so it is quick.
std::optional<std::string> problemWithCode(std::string_view symbols);
/// Throws std::invalid_argument.
SharedBoard readCode(std::string_view symbols);

}  // namespace mines
