#pragma once

#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/profile/replay_file.hpp"

namespace mines {

struct NameSource {
    std::string bytes;  ///< if the file declared no encoding
    bool isGuessed = false;
};

/// A replay file, ready to go into the library.
struct ImportedGame {
    ListedGame game;
    std::optional<GameId> idInFile;  ///< by which a game that was played here is known
    std::optional<GameId> original;  ///< as in LoadedReplay
    NameSource name;
    std::string packedReplay;
};

ImportedGame importedGameOf(LoadedReplay loaded);

struct Reception {
    enum class As { New, Mended, Duplicate };

    As as = As::New;
    std::optional<GameId> notMine;        ///< the game, if the player could still say that it is theirs
    std::optional<EarlierMarks> earlier;  ///< if it was there already
};

/// Gives the imported game `id` the name of a copy, if it has none, or the copy's is better. Says whether it did.
bool mendName(Database& database, GameId id, const ListedGame& copy, const NameSource& name);

/// A game that is there already gets what it lacks: a sound replay, its name in the right encoding, its true date and
/// mode.
Reception receive(Database& database, const ImportedGame& imported, ImportId import);

}  // namespace mines
