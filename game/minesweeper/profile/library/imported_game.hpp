#pragma once

#include "game/minesweeper/profile/library/games.hpp"
#include "game/minesweeper/profile/replay_file.hpp"

namespace mines {

/// A replay file, ready to go into the library.
struct ImportedGame {
    ListedGame game;
    std::optional<GameId> idInFile;  ///< by which a game that was played here is known
    std::string nameBytes;
    bool nameIsGuessed = false;
    std::string packedReplay;
};

ImportedGame importedGameOf(LoadedReplay loaded);

struct Reception {
    enum class As { New, Mended, Duplicate };

    As as = As::New;
    std::optional<GameId> notMine;  ///< the game, if the player could still say that it is theirs
};

/// A game that is there already gets what it lacks: a sound replay, its name in the right encoding, its true date.
Reception receive(Database& database, const ImportedGame& imported, ImportId import);

}  // namespace mines
