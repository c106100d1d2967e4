#pragma once

#include <span>

#include "game/minesweeper/profile/library/columns.hpp"
#include "game/minesweeper/profile/library/kept_replay.hpp"

// Games, their replays, and notes: putting them into the library, and getting one out.
namespace mines {

/// Tells what came with one import from all else.
using ImportId = std::uint64_t;

struct ListedGame {
    GameRecord record;
    std::optional<ReplayFormat> importedFrom;  ///< nothing for a game that was played here
    bool mine = false;                         ///< an imported game that the player says is theirs
    bool starred = false;
    std::string player;

    /// The name for an export. `ownName` is the one in the settings.
    std::string playerOr(const std::string& ownName) const {
        return player.empty() && (!importedFrom || mine) ? ownName : player;
    }

    friend bool operator==(const ListedGame&, const ListedGame&) = default;
};

enum class Placing {
    AtTheEnd,  ///< after all that were played here, whatever the clock said
    ByDate,
};

struct Arrival {
    Placing placing = Placing::AtTheEnd;
    std::optional<ImportId> import;
    std::string playerBytes;  ///< of a name whose encoding the file didn't declare
};

/// Says whether it is new. If its id is there already, nothing changes.
bool addGame(Database& database, const ListedGame& game, const Arrival& arrival = {});
/// Also finds one that has been removed.
std::optional<ListedGame> findGame(Database& database, GameId id);
/// Without those that are gone.
std::vector<ListedGame> findGames(Database& database, std::span<const GameId> ids);
/// A game has ended here for the first time. If it is there already, nothing changes.
void keepFinishedGame(Database& database, const Attempt& attempt, std::chrono::sys_seconds date);

/// `packedReplay` replaces any that the game has. The game's mistakes become drills if it is the player's.
void putReplay(Database& database, GameId id, std::string_view packedReplay);
/// The same for a game that was played here. From then on a copy of it is known, in any format.
void putOwnReplay(Database& database, const KeptReplay& replay);
bool hasSoundReplay(Database& database, GameId id);
/// Nothing if it has none, or that is damaged.
std::optional<KeptReplay> findKeptReplay(Database& database, GameId id);
/// These throw std::runtime_error, with a sentence for the player.
KeptReplay loadKeptReplay(Database& database, GameId id);
Replay loadReplayOf(Database& database, const ListedGame& game);

/// A game has at most one of each kind.
void addNote(Database& database, const Note& note);
void takeBackNote(Database& database, GameId game, NoteKind kind);

/// When another game was first begun on a game's board, which is known by its seed or by its mines.
enum class OtherGame {
    None,
    Before,  ///< so this one was practice all along
    Since,   ///< which is like taking help
};
OtherGame otherGameOnBoard(Database& database, const Note& begun);

}  // namespace mines
