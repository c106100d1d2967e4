#pragma once

#include "game/minesweeper/profile/library/database.hpp"

namespace mines {

inline constexpr int kLibraryVersion = 3;
/// Large enough that the first page holds the whole schema.
inline constexpr int kLibraryPageSize = 8192;

/// Those whose rows don't follow from others, each after the ones that it refers to.
inline constexpr std::array<std::string_view, 10> kLibraryTables{
    "games", "replays", "notes", "to_review", "reviews", "encounters", "drills", "answers", "lessons", "puzzles"};

/// Whether it is a library, and not still empty. Throws common::NewerFile and common::DamagedFile.
bool isLibrary(Database& database, const std::string& schema = "main");
/// Whether a file begins as a library does.
bool startsLikeLibrary(std::string_view start);
/// Makes an empty database a library, in a transaction of its own.
void createLibrary(Database& database);
/// Within a transaction that writes. Any earlier version can be read as it is.
void upgradeLibrary(Database& database);
Database emptyLibraryInMemory();
/// Versions before 3 haven't.
bool hasPuzzleTable(Database& database, const std::string& schema);
/// Whether each of the tables of its version is there, as we define it.
bool hasOurTables(Database& database, const std::string& schema = "main");

/// It changes whenever the statistics have to be added up anew: with all but a game or a note added at the end.
std::int64_t revisionOf(Database& database);
void beginRevision(Database& database);

}  // namespace mines
