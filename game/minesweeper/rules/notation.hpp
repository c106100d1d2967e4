#pragma once

#include "engine/core/names.hpp"
#include "engine/core/strings.hpp"
#include "game/minesweeper/rules/setup.hpp"

// How boards and rules are spelled in options and files. Parsers throw std::invalid_argument with the cause.
namespace mines {

/// Crockford's base 32. It has no I, L, O or U, and the first three are read as the digits that they look like.
inline constexpr std::string_view kCodeSymbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// With a hyphen after each group of that length.
std::string inGroups(std::string_view symbols, std::size_t length);

inline constexpr std::array<engine::Named<BoardSpec>, 3> kLevelNames{
    {{kBeginner, "beginner"}, {kIntermediate, "intermediate"}, {kExpert, "expert"}}};

inline constexpr std::array<engine::Named<StartRule>, 4> kStartNames{{{StartRule::Luck, "luck"},
                                                                      {StartRule::Safe, "safe"},
                                                                      {StartRule::Opening, "opening"},
                                                                      {StartRule::NoGuess, "no-guess"}}};

inline constexpr std::array<engine::Named<Grade>, 4> kGradeNames{
    {{Grade::Easy, "easy"}, {Grade::Medium, "medium"}, {Grade::Hard, "hard"}, {Grade::Evil, "evil"}}};

inline constexpr std::array<engine::Named<Guessing>, 4> kGuessingNames{
    {{Guessing::Luck, "luck"}, {Guessing::Fair, "fair"}, {Guessing::Strict, "strict"}, {Guessing::Lenient, "lenient"}}};
inline constexpr std::array kPlayableGuessingNames{kGuessingNames[0], kGuessingNames[1], kGuessingNames[2]};

/// Nothing for a board without a grade.
std::optional<std::string_view> gradeNameOf(const Rules& rules);

/// "start: no-guess", and then ", grade: hard" and ", guessing: fair" if they apply.
std::string notationOf(const Rules& rules);
/// One word for a table: "no-guess", or with its guessing "safe+fair".
std::string shortNotationOf(const Rules& rules);
/// "30x16x99"
std::string notationOf(const BoardSpec& board);
/// Also "30×16/99", as the window writes it.
BoardSpec parseBoard(std::string_view text);
/// The same, whether or not there can be such a board.
BoardSpec parseAnyBoard(std::string_view text);

/// "1200x720"
engine::Size parseSize(std::string_view text);
/// "3,4"
Cell parseCell(std::string_view text);
using engine::parseSeed;

}  // namespace mines
