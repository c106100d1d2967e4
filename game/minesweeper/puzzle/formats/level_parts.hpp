// What the readers of outside levels share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/minesweeper/puzzle/puzzle.hpp"

namespace mines::puzzles {

inline constexpr int kMostLevelsInAFile = 500;
inline constexpr int kMostCellsOfANumber = 100;
inline constexpr int kMostLineClues = 400;
/// How far a level, with its labels, may stretch across or down, in the sides of a mean cell.
inline constexpr int kWidestLevel = 100;

/// Throws std::invalid_argument. Lines count from 1.
[[noreturn]] void refuseLine(std::size_t line, std::string_view cause);
/// The same, if there are more than `most` of `things`.
void checkAtMost(std::size_t line, std::size_t count, int most, std::string_view things);

/// Each byte that is no part of valid UTF-8 becomes U+FFFD, and each control character but LF a space.
std::string harmlessText(std::string_view text);
/// Harmless text as one line of at most 2000 bytes, with single spaces.
std::string captionOf(std::string_view text);

/// It says how many mines the puzzle has in those cells.
PuzzleClue countingClue(const Puzzle& puzzle, ClueKind kind, std::vector<int> cells);

/// Adds the total, names the rules and moves the picture to the origin.
void finishLevel(Puzzle& puzzle);

}  // namespace mines::puzzles
