// The one door for whatever a user brings: by pasting, dropping, browsing or on the command line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/minesweeper/profile/drafts.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/puzzle/puzzle.hpp"
#include "game/minesweeper/replay/sharing/shared_board.hpp"

namespace mines {

/// It has at least one of these. A position whose mines are known comes with its board.
struct Input {
    std::optional<Study> study;
    std::optional<SharedBoard> board;
    std::optional<LoadedReplay> replay;
    std::vector<puzzles::Puzzle> puzzles;
    std::optional<puzzles::Recipe> recipe;  ///< from a puzzle's code
};

/// Whether it is named like a file of one of the formats.
bool hasInputEnding(const common::Path& name);

/// Tells the format by the contents; `name` only decides whose complaint is heard if none fits. Throws
/// std::runtime_error or std::invalid_argument, with the cause.
Input decodeInput(std::string_view bytes, const common::Path& name, const NameEncoding& encoding);

/// A file, or stdin for "-", or else the argument itself as text. Throws std::runtime_error, naming it and the cause.
Input loadInput(const std::string& argument, const NameEncoding& encoding = {});

/// For the commands of the classic game. Throws std::runtime_error, which names the command for puzzles.
void refusePuzzles(const Input& input);

/// For text that is like nothing that we read.
class UnknownText : public std::runtime_error {
public:
    UnknownText() : std::runtime_error("it is text, but no position, board, board code, puzzle or replay") {}
};

}  // namespace mines
