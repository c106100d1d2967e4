#pragma once

#include "game/minesweeper/profile/library/games.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/statistics.hpp"

// What the player can do to games that are in the library.
namespace mines {

void setStarred(Database& database, GameId id, bool starred);
/// For imported games. Those that are no longer the player's take their drills with them.
void setMine(Database& database, std::span<const GameId> ids, bool mine);
/// Reads the names that came without an encoding in this one, as far as they are valid in it.
void rereadNames(Database& database, const NameEncoding& encoding);

/// The wins so far no longer count among the best times and records. Says whether there were any.
bool clearBestTimes(Database& database, const Category& category, Scope scope);
/// Takes back the latest clearing.
void restoreBestTimes(Database& database, const Category& category, Scope scope);

/// For so long a removal can be undone.
inline constexpr std::chrono::days kRemovedGamesStay{30};

/// With their drills and figures. A category's last game takes the games given up with it.
void removeGames(Database& database, std::span<const GameId> ids, std::chrono::sys_seconds now);
/// How many games the latest removal took.
int gamesLastRemoved(Database& database);
void undoRemoval(Database& database);
/// Says whether the game had been removed.
bool bringBack(Database& database, GameId id);
void forgetOldRemovals(Database& database, std::chrono::sys_seconds now);

/// How a game stood before an import touched it.
struct EarlierMarks {
    GameId id = 0;
    bool mine = false;
    bool starred = false;
    std::optional<std::int64_t> removal;
};
EarlierMarks marksOf(Database& database, GameId id);

/// Deletes all that came with it and all that has come of that since, and gives the other games their marks back.
void undoImport(Database& database, ImportId import, std::vector<EarlierMarks> earlier);

}  // namespace mines
