#pragma once

#include "game/minesweeper/replay/replay.hpp"

namespace mines {

/// What an outside file says about how its game was dealt and judged.
struct Mode {
    StartRule start = StartRule::Safe;  ///< those programs all keep the first click safe
    Guessing guessing = Guessing::Luck;
    std::optional<Grade> grade;
    BoardKind boardKind = BoardKind::Ordinary;
    bool practice = false;

    friend constexpr bool operator==(const Mode&, const Mode&) = default;
};

/// Outside formats don't know flags that place themselves, so a game with those is practice there.
Mode modeOf(const Replay& replay);

// The two readers throw std::invalid_argument for a mode with rules that we can't play by. The two writers give the
// nearest that the format has.

/// As EVF and RMV number them.
Mode numberedMode(int number);
int numberOfMode(const Mode& mode);

/// As RAWVF names them, in any letter case.
Mode namedMode(std::string_view name);
std::string_view nameOfMode(const Mode& mode);

}  // namespace mines
