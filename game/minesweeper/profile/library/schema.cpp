#include "game/minesweeper/profile/library/schema.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr int kApplicationId = 0x4d494e45;  // "MINE"

// docs/files.md says what the columns mean. The checks refuse whatever Rows would, so that a mended library reads.
constexpr std::string_view kHeading = R"(
 place INTEGER PRIMARY KEY, id INTEGER NOT NULL, date INTEGER NOT NULL, shared INTEGER NOT NULL,
 width INTEGER NOT NULL CHECK (width BETWEEN 1 AND 255), height INTEGER NOT NULL CHECK (height BETWEEN 1 AND 255),
 mines INTEGER NOT NULL CHECK (mines BETWEEN 0 AND width * height),
 rules TEXT NOT NULL CHECK (rules GLOB '[0-3][0-4][0-3][01][01][01]'), seed INTEGER NOT NULL,)";

constexpr std::string_view kRestOfGames = R"(
 outcome INTEGER NOT NULL CHECK (outcome BETWEEN 0 AND 2), practice INTEGER NOT NULL, cleared INTEGER,
 time INTEGER NOT NULL, three_bv INTEGER NOT NULL, solved INTEGER NOT NULL,
 left_clicks INTEGER NOT NULL, right_clicks INTEGER NOT NULL, chords INTEGER NOT NULL,
 format INTEGER CHECK (format BETWEEN 0 AND 6), removed INTEGER, mine INTEGER NOT NULL, starred INTEGER NOT NULL,
 player TEXT NOT NULL, player_bytes BLOB, daily INTEGER NOT NULL, stnb REAL, fingerprint INTEGER, import INTEGER,
 UNIQUE (id))";

constexpr std::string_view kRestOfNotes = R"(
 kind INTEGER NOT NULL CHECK (kind BETWEEN 0 AND 2), field INTEGER, removed INTEGER, import INTEGER,
 UNIQUE (id, kind))";

constexpr std::string_view kOtherTables = R"(
CREATE INDEX games_by_date ON games (date);
CREATE INDEX games_by_seed ON games (seed) WHERE format IS NULL;
CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX games_mine ON games (mine) WHERE mine = 1;
CREATE INDEX games_removed ON games (removed) WHERE removed IS NOT NULL;
CREATE INDEX notes_by_seed ON notes (seed);
CREATE INDEX notes_by_field ON notes (field) WHERE field IS NOT NULL;
CREATE TABLE replays (game INTEGER NOT NULL UNIQUE REFERENCES games (id) ON DELETE CASCADE, bytes BLOB NOT NULL) STRICT;

CREATE TABLE to_review (game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE) STRICT;
CREATE TABLE reviews (game INTEGER PRIMARY KEY, source INTEGER UNIQUE REFERENCES games (id) ON DELETE CASCADE,
 import INTEGER) STRICT;
CREATE TABLE encounters (game INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE, lesson TEXT NOT NULL,
 day INTEGER NOT NULL, came_up INTEGER NOT NULL, missed INTEGER NOT NULL, time INTEGER NOT NULL,
 UNIQUE (game, lesson)) STRICT;
CREATE TABLE drills (game INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE, step INTEGER NOT NULL,
 date INTEGER NOT NULL, position TEXT NOT NULL, UNIQUE (game, step)) STRICT;
CREATE INDEX drills_by_date ON drills (date);
CREATE TABLE answers (game INTEGER NOT NULL, step INTEGER NOT NULL, date INTEGER NOT NULL, solved INTEGER NOT NULL,
 import INTEGER, UNIQUE (game, step, date), FOREIGN KEY (game, step) REFERENCES drills (game, step) ON DELETE CASCADE) STRICT;
CREATE TABLE lessons (lesson TEXT NOT NULL UNIQUE, import INTEGER) STRICT;

CREATE TABLE encounter_sums (lesson TEXT, day INTEGER, came_up INTEGER, missed INTEGER, time INTEGER,
 PRIMARY KEY (lesson, day)) WITHOUT ROWID;
CREATE TRIGGER add_to_sums AFTER INSERT ON encounters BEGIN
 INSERT INTO encounter_sums VALUES (new.lesson, new.day, new.came_up, new.missed, new.time) ON CONFLICT DO UPDATE
 SET came_up = came_up + new.came_up, missed = missed + new.missed, time = time + new.time; END;
CREATE TRIGGER take_from_sums AFTER DELETE ON encounters BEGIN
 UPDATE encounter_sums SET came_up = came_up - old.came_up, missed = missed - old.missed, time = time - old.time
 WHERE lesson = old.lesson AND day = old.day; END;

CREATE TABLE revision (number INTEGER NOT NULL) STRICT;
INSERT INTO revision VALUES (random());
)";

/// It comes last, so that it begins on the same page in an upgraded library as in a new one. Salvage relies on that.
constexpr std::string_view kPuzzleTable = R"(
CREATE TABLE IF NOT EXISTS puzzles (key TEXT NOT NULL, standing INTEGER NOT NULL CHECK (standing BETWEEN 0 AND 2),
 under_way INTEGER NOT NULL, date INTEGER NOT NULL, import INTEGER, state TEXT NOT NULL, source TEXT NOT NULL) STRICT;
CREATE INDEX IF NOT EXISTS puzzles_by_key ON puzzles (key);
)";

/// A table's definition as it is now. Version 1 differs only in that it had no lenient guessing.
constexpr std::string_view kUpgradedSql = "replace(sql, '[0-4][0-2][01]', '[0-4][0-3][01]')";

}  // namespace

bool isLibrary(Database& database, const std::string& schema) {
    if (database.number(concat("PRAGMA ", schema, ".application_id")) != kApplicationId) {
        if (database.number(concat("SELECT count(*) FROM ", schema, ".sqlite_schema")) == 0) return false;
        throw common::DamagedFile("it is no library of games");
    }
    if (database.number(concat("PRAGMA ", schema, ".user_version")) > kLibraryVersion) throw common::NewerFile();
    return true;
}

bool startsLikeLibrary(std::string_view start) {
    constexpr std::size_t kPlaceOfId = 68;
    return start.starts_with("SQLite format 3") && start.size() > kPlaceOfId && start.substr(kPlaceOfId, 4) == "MINE";
}

void createLibrary(Database& database) {
    database.script(concat("PRAGMA page_size = ", kLibraryPageSize, "; PRAGMA auto_vacuum = FULL"));
    Transaction transaction(database, Transaction::Access::Write);
    if (isLibrary(database)) return;  // another copy was quicker
    database.script(concat("CREATE TABLE games (", kHeading, kRestOfGames, ") STRICT; CREATE TABLE notes (", kHeading,
                           kRestOfNotes, ") STRICT;", kOtherTables, kPuzzleTable,
                           "PRAGMA application_id = ", kApplicationId, "; PRAGMA user_version = ", kLibraryVersion));
    transaction.commit();
}

void upgradeLibrary(Database& database) {
    if (database.number("PRAGMA user_version") == kLibraryVersion) return;
    database.script(std::string(kPuzzleTable));
    // SQLite's own recipe for loosening a CHECK, which rewrites no rows: sqlite.org/lang_altertable.html
    database.script(
        concat("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = ", kUpgradedSql,
               " WHERE type = 'table'; PRAGMA schema_version = ", database.number("PRAGMA schema_version") + 1,
               "; PRAGMA writable_schema = RESET; PRAGMA user_version = ", kLibraryVersion));
}

Database emptyLibraryInMemory() {
    Database database = Database::inMemory();
    createLibrary(database);
    return database;
}

bool hasPuzzleTable(Database& database, const std::string& schema) {
    return database.number(concat("PRAGMA ", schema, ".user_version")) >= 3;
}

bool hasOurTables(Database& database, const std::string& schema) {
    Database fresh = emptyLibraryInMemory();
    if (!hasPuzzleTable(database, schema)) fresh.script("DROP TABLE puzzles");
    for (Rows ours = fresh.query("SELECT name, sql FROM sqlite_schema"); ours.next();) {
        if (database.number(
                concat("SELECT 1 FROM ", schema, ".sqlite_schema WHERE name = ? AND ", kUpgradedSql, " IS ?"),
                ours.rest()) == 0)
            return false;
    }
    return true;
}

std::int64_t revisionOf(Database& database) {
    return database.number("SELECT number FROM revision");
}

void beginRevision(Database& database) {
    database.run("UPDATE revision SET number = random()");
}

}  // namespace mines
