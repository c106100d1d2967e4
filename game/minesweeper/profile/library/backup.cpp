#include "game/minesweeper/profile/library/backup.hpp"

#include <fcntl.h>

#include "game/common/storage/names.hpp"
#include "game/minesweeper/profile/library/imported_game.hpp"
#include "game/minesweeper/profile/library/puzzles.hpp"
#include "game/minesweeper/profile/library/schema.hpp"

namespace mines {
namespace {

using engine::concat;

/// A row keeps its place, unless that is taken.
int addRows(Database& database, std::string_view table, const std::string& columns, std::string_view isNew,
            ImportId import) {
    const auto add = [&](std::string_view place, std::string_view condition) {
        return database.run(
            concat("INSERT INTO main.", table, " (place, import, ", columns, ") SELECT ", place, ", ?, ", columns,
                   " FROM other.", table, " AS theirs WHERE removed IS NULL AND ", isNew, condition, " ORDER BY place"),
            {import});
    };
    const int inPlace = add("place", concat(" AND place NOT IN (SELECT place FROM main.", table, ')'));
    return inPlace + add("NULL", "");
}

/// Says whether it did.
bool mendFromBackup(Database& database, GameId id) {
    bool mended = false;
    if (!hasSoundReplay(database, id)) {
        Rows theirs = database.query("SELECT bytes FROM other.replays WHERE game = ?", {id});
        const auto replay = theirs.next() ? inflated(theirs.bytes()) : std::nullopt;
        if (replay) putReplay(database, id, *replay);
        mended = replay.has_value();
    }
    Rows theirs = database.query(
        "SELECT format, time, player, player_bytes FROM other.games WHERE id = ? AND format IS NOT NULL", {id});
    if (!theirs.next()) return mended;
    ListedGame copy{.importedFrom = theirs.choiceUpTo(ReplayFormat::Mbf)};
    copy.record.time = theirs.time();
    copy.player = theirs.bytes();
    const std::string bytes(theirs.bytes());
    return mendName(database, id, copy, {bytes, copy.player == common::readableName(bytes)}) || mended;
}

void mergeKnownGames(Database& database, Merge& merge) {
    for (const GameId id :
         database.ids("SELECT id FROM other.games WHERE removed IS NULL AND id IN (SELECT id FROM main.games)")) {
        merge.earlier.push_back(marksOf(database, id));
        const bool mended = mendFromBackup(database, id);
        ++(bringBack(database, id) ? merge.added : (mended ? merge.mended : merge.duplicates));
    }
    database.run(
        "UPDATE main.games SET starred = 1 WHERE id IN (SELECT id FROM other.games WHERE starred AND removed IS NULL)");
    setMine(database, database.ids("SELECT id FROM other.games WHERE mine = 1 AND removed IS NULL"), true);
}

/// A game that was imported from a file on one machine, and played on the other, is there twice.
void removeImportedCopies(Database& database, ImportId import, Merge& merge) {
    const auto copies = database.ids(
        "SELECT copy.id FROM main.games AS played JOIN main.games AS copy ON copy.id = played.fingerprint AND copy.id "
        "<> played.id "
        "WHERE played.fingerprint IS NOT NULL AND played.removed IS NULL AND copy.removed IS NULL AND ? IN "
        "(played.import, copy.import)",
        {import});
    for (const GameId id : copies) merge.earlier.push_back(marksOf(database, id));
    if (!copies.empty()) removeGames(database, copies, dateNow());
}

void mergeTraining(Database& database, ImportId import) {
    database.run(
        "INSERT OR IGNORE INTO main.reviews SELECT game, (SELECT id FROM main.games WHERE id = game), ? FROM "
        "other.reviews "
        "WHERE game NOT IN (SELECT id FROM other.games WHERE removed IS NOT NULL)",
        {import});
    database.script(R"(
        INSERT INTO main.encounters SELECT * FROM other.encounters WHERE game IN (SELECT game FROM main.reviews) ON CONFLICT DO NOTHING;
        INSERT OR IGNORE INTO main.drills SELECT * FROM other.drills WHERE game IN (SELECT game FROM main.reviews);
        INSERT OR IGNORE INTO main.to_review SELECT game FROM other.to_review WHERE game IN (SELECT id FROM main.games);
        DELETE FROM main.to_review WHERE game IN (SELECT game FROM main.reviews))");
    database.run(
        "INSERT OR IGNORE INTO main.answers SELECT game, step, answers.date, solved, ? FROM other.answers "
        "JOIN main.drills USING (game, step) ORDER BY answers.rowid",
        {import});
    database.run("INSERT OR IGNORE INTO main.lessons SELECT lesson, ? FROM other.lessons", {import});
}

}  // namespace

int writeBackup(LibraryFile& library, const common::Path& file) {
    return library.read([&](Database& database) {
        Rows verdict = database.query("PRAGMA quick_check(1)");
        if (!verdict.next() || verdict.bytes() != "ok") throw common::DamagedFile("it is damaged");
        common::replaceFileBy(file, [&](const common::Path& draft) {
            Database copy(draft, Database::IfMissing::Fail);
            copy.script("PRAGMA journal_mode = OFF");
            database.copyTo(copy);
            copy.script(
                "PRAGMA secure_delete = ON; DELETE FROM games WHERE removed IS NOT NULL; DELETE FROM notes WHERE "
                "removed IS NOT NULL");
        });
        return static_cast<int>(database.number("SELECT count(*) FROM games WHERE removed IS NULL"));
    });
}

bool isBackup(const common::Path& file) try {
    constexpr std::size_t kHeaderSize = 100;
    return std::filesystem::is_regular_file(file) &&
           startsLikeLibrary(common::File(file, O_RDONLY).readAt(0, kHeaderSize));
} catch (const std::system_error&) {
    return false;
}

Merge mergeBackup(Database& database, const common::Path& file, ImportId import) {
    database.run("ATTACH ? AS other", {std::filesystem::absolute(file).string()});
    if (!isLibrary(database, "other") || !hasOurTables(database, "other"))
        throw common::DamagedFile("its tables aren't ours");
    Merge merge;
    mergeKnownGames(database, merge);
    merge.added += addRows(database, "games",
                           concat(kHeadingColumns, ", ", kResultColumns,
                                  ", format, mine, starred, player, player_bytes, daily, stnb, fingerprint"),
                           "id NOT IN (SELECT id FROM main.games)", import);
    addRows(database, "notes", concat(kHeadingColumns, ", kind, field"),
            "NOT EXISTS (SELECT 1 FROM main.notes WHERE id = theirs.id AND kind = theirs.kind)", import);
    database.run(
        "INSERT OR IGNORE INTO main.replays SELECT * FROM other.replays WHERE game IN (SELECT id FROM main.games WHERE "
        "import = ?)",
        {import});
    mergeTraining(database, import);
    merge.puzzles = mergePuzzles(database, "other", import);
    removeImportedCopies(database, import, merge);
    beginRevision(database);
    return merge;
}

}  // namespace mines
