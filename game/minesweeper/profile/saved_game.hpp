#pragma once

#include "game/minesweeper/profile/fields.hpp"
#include "game/minesweeper/rules/game.hpp"

namespace mines {

/// A game, and its standing in the history.
struct Attempt {
    GameId id = 0;
    Game game;
    bool practice = false;  ///< sets no record
    bool recorded = false;  ///< it has ended once, and that ending is the one that counts
    Tape tape;
};

/// The attempt's clock must be stopped.
std::string encodeSave(const Attempt& attempt);

/// Plays the saved moves again. The clock is stopped. Throws NewerFile and DamagedFile.
Attempt decodeSave(std::string_view file);

}  // namespace mines
