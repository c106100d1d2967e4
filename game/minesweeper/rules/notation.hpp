#pragma once

#include "engine/core/names.hpp"
#include "engine/core/strings.hpp"
#include "game/minesweeper/rules/setup.hpp"

// How boards and rules are spelled in options and files. Parsers throw std::invalid_argument with the cause.
namespace mines {

inline constexpr std::array<engine::Named<BoardSpec>, 3> kLevelNames{
    {{kBeginner, "beginner"}, {kIntermediate, "intermediate"}, {kExpert, "expert"}}};

inline constexpr std::array<engine::Named<StartRule>, 4> kStartNames{{{StartRule::Luck, "luck"},
                                                                      {StartRule::Safe, "safe"},
                                                                      {StartRule::Opening, "opening"},
                                                                      {StartRule::NoGuess, "no-guess"}}};

/// "30x16x99"
std::string notationOf(const BoardSpec& board);
/// Also "30×16/99", as the window writes it.
BoardSpec parseBoard(std::string_view text);

/// "1200x720"
engine::Size parseSize(std::string_view text);
/// "3,4"
Cell parseCell(std::string_view text);
using engine::parseSeed;

}  // namespace mines
