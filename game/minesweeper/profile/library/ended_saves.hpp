#pragma once

#include "game/minesweeper/profile/library/library_file.hpp"

namespace mines {

/// A game's save is closed first, and deleted once the library has the game. This finishes that for those that a crash
/// or a full disk left in between. Throws as the library does.
void takeInEndedSaves(LibraryFile& library, const common::Path& gamesFolder);

}  // namespace mines
