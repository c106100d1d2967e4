#pragma once

// Boards from the command line.

#include "game/common/storage/files.hpp"
#include "game/minesweeper/replay/sharing/shared_board.hpp"

namespace mines {

/// The board in an argument that names no file. Nothing if it does, or is nothing like a code. Throws
/// std::runtime_error with the cause.
std::optional<SharedBoard> boardInArgument(const std::string& argument);

/// The board in a text file. Nothing if it isn't one, or has none. Throws std::invalid_argument at a faulty code.
std::optional<SharedBoard> boardInTextFile(std::string_view file);

/// That of a code, a text file with one, a replay or an MBF file. Throws std::runtime_error with the cause.
SharedBoard loadBoard(const std::string& argument);

}  // namespace mines
