#pragma once

#include "game/minesweeper/rules/setup.hpp"

namespace mines {

enum class Action {
    Open,   ///< uncover a cell
    Mark,   ///< flag, question mark, unmarked, and round again
    Chord,  ///< open the unflagged neighbours of a number that has as many flags around it
};

struct Move {
    Action action = Action::Open;
    Cell cell;

    friend constexpr bool operator==(Move, Move) = default;
};

}  // namespace mines
