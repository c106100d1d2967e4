#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "game/minesweeper/solver/position.hpp"

// JSMinesweeper's format for a position.
namespace mines {

struct NotedPosition {
    Position position;
    std::string note;  ///< its author's, in an unknown encoding
};

/// Reads "WIDTHxHEIGHTxMINES", then rows of 0 to 8, H (covered) and F (flagged), and perhaps "MSG:" and a note. Lines
/// end in LF. Throws std::invalid_argument, naming the line.
NotedPosition readMine(std::string_view text);

}  // namespace mines
