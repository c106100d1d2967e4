#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "game/minesweeper/puzzle/code.hpp"
#include "game/minesweeper/puzzle/puzzle.hpp"

namespace mines::puzzles {

/// A puzzle of exactly that grade, the same on every processor. The search is limited by steps; nothing means that it
/// failed, or that `stop` was requested. The recipe must have no mismatch, and a size within its limits.
std::optional<Puzzle> generate(const Recipe& recipe, const std::stop_token& stop = {});

/// Our own text for a finished puzzle, which is its `source`. Nothing if the text is no such thing. Throws
/// std::invalid_argument if it is a faulty one.
std::optional<Puzzle> readOwnPuzzle(std::string_view text);

}  // namespace mines::puzzles
