// What the player works on in the analysis, and the files in which it survives quitting.
#pragma once

#include <optional>
#include <string>

#include "game/minesweeper/rules/minefield.hpp"
#include "game/minesweeper/solver/position.hpp"

namespace mines {

/// A position to analyse.
struct Study {
    Position position;
    std::string name;                ///< of its file
    std::string note;                ///< its author's
    std::optional<Minefield> field;  ///< that it came with
    bool lacksTotal = false;         ///< the player has to be asked for the number of mines

    friend bool operator==(const Study&, const Study&) = default;
};

/// A board whose mines are laid by hand.
struct HandBoard {
    Minefield field;
    std::optional<Cell> start;  ///< if one was chosen

    friend bool operator==(const HandBoard&, const HandBoard&) = default;
};

std::string encodeDraft(const Study& study);
std::string encodeDraft(const HandBoard& board);
/// These two throw common::DamagedFile and common::NewerFile.
Study decodeStudy(std::string_view file);
HandBoard decodeHandBoard(std::string_view file);

inline constexpr std::string_view kStudyName = "minesweeper-study";
inline constexpr std::string_view kHandBoardName = "minesweeper-layout";
inline constexpr int kDraftVersion = 1;

}  // namespace mines
