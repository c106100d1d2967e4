#include "game/minesweeper/profile/library/marks.hpp"

#include <algorithm>
#include <set>

#include "game/common/storage/encoding.hpp"
#include "game/common/storage/names.hpp"
#include "game/minesweeper/profile/library/schema.hpp"
#include "game/minesweeper/profile/library/timeline.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr std::string_view kLastRemoval = "(SELECT max(removed) FROM games WHERE removed IS NOT NULL)";

void removeNotesOfEmptyCategories(Database& database, std::int64_t removal) {
    database.run(
        "UPDATE notes SET removed = ?1 WHERE removed IS NULL AND kind <> ?2 AND (width, height, mines, substr(rules, "
        "1, 4)) IN ("
        "SELECT width, height, mines, substr(rules, 1, 4) FROM games WHERE format IS NULL AND removed = ?1 EXCEPT "
        "SELECT width, height, mines, substr(rules, 1, 4) FROM games NOT INDEXED WHERE format IS NULL AND removed IS "
        "NULL)",
        {removal, NoteKind::Begun});
}

}  // namespace

void setStarred(Database& database, GameId id, bool starred) {
    database.run("UPDATE games SET starred = ? WHERE id = ?", {starred, id});
}

void setMine(Database& database, std::span<const GameId> ids, bool mine) {
    for (const GameId id : ids) {
        if (database.run("UPDATE games SET mine = ?1 WHERE id = ?2 AND format IS NOT NULL AND mine <> ?1",
                         {mine, id}) == 0)
            continue;
        if (mine) {
            database.run("INSERT OR IGNORE INTO to_review SELECT game FROM replays WHERE game = ?", {id});
        } else {
            database.run("DELETE FROM to_review WHERE game = ?", {id});
            database.run("DELETE FROM reviews WHERE game = ?", {id});
        }
    }
}

void rereadNames(Database& database, const NameEncoding& encoding) {
    std::vector<std::pair<GameId, std::string>> names;
    for (Rows row = database.query("SELECT id, player_bytes FROM games WHERE player_bytes IS NOT NULL"); row.next();) {
        const GameId id = row.id();
        const std::string bytes(row.bytes());
        const std::string used = encoding.value_or(common::likelyEncodingOf(bytes));
        if (common::toUtf8(bytes, used)) names.emplace_back(id, common::decodedName(bytes, used));
    }
    for (const auto& [id, name] : names) database.run("UPDATE games SET player = ? WHERE id = ?", {name, id});
}

bool clearBestTimes(Database& database, const Category& category, Scope scope) {
    Condition wins = inCategory(category);
    wins.add(conditionFor(scope));
    wins.add("outcome = ? AND cleared IS NULL", {Outcome::Won});
    const std::int64_t clearing = database.number("SELECT max(cleared) FROM games") + 1;
    beginRevision(database);
    return database.run(concat("UPDATE games SET cleared = ", clearing, " WHERE ", wins.sql), wins.values) > 0;
}

void restoreBestTimes(Database& database, const Category& category, Scope scope) {
    Condition games = inCategory(category);
    games.add(conditionFor(scope));
    games.add("cleared = ?", {database.number("SELECT max(cleared) FROM games WHERE " + games.sql, games.values)});
    database.run("UPDATE games SET cleared = NULL WHERE " + games.sql, games.values);
    beginRevision(database);
}

void removeGames(Database& database, std::span<const GameId> ids, std::chrono::sys_seconds now) {
    forgetOldRemovals(database, now);
    // Its moment, but after every earlier removal and game: a clock that is behind mustn't shorten the time to undo it.
    const std::int64_t removal =
        std::max({std::int64_t{now.time_since_epoch().count()}, database.number(concat("SELECT ", kLastRemoval)) + 1,
                  database.number("SELECT date FROM games WHERE +format IS NULL ORDER BY date DESC")});
    for (const GameId id : ids)
        database.run("UPDATE games SET removed = ? WHERE id = ? AND removed IS NULL", {removal, id});
    removeNotesOfEmptyCategories(database, removal);
    beginRevision(database);
}

int gamesLastRemoved(Database& database) {
    return static_cast<int>(database.number(concat("SELECT count(*) FROM games WHERE removed = ", kLastRemoval)));
}

void undoRemoval(Database& database) {
    const std::int64_t removal = database.number(concat("SELECT ", kLastRemoval));
    database.run("UPDATE notes SET removed = NULL WHERE removed = ?", {removal});
    database.run("UPDATE games SET removed = NULL WHERE removed = ?", {removal});
    beginRevision(database);
}

bool bringBack(Database& database, GameId id) {
    const auto removal = marksOf(database, id).removal;
    if (!removal) return false;
    Condition notes = inCategory(Category::of(findGame(database, id)->record.setup));
    notes.add("removed = ?", {removal});
    database.run("UPDATE notes SET removed = NULL WHERE " + notes.sql, notes.values);
    database.run("UPDATE games SET removed = NULL WHERE id = ?", {id});
    beginRevision(database);
    return true;
}

void forgetOldRemovals(Database& database, std::chrono::sys_seconds now) {
    const std::chrono::sys_seconds limit = now - kRemovedGamesStay;
    if (database.run("DELETE FROM games WHERE removed < ?", {limit}) > 0)
        database.run("DELETE FROM notes WHERE removed < ?", {limit});
}

EarlierMarks marksOf(Database& database, GameId id) {
    Rows row = database.query("SELECT mine, starred, removed FROM games WHERE id = ?", {id});
    if (!row.next()) return {id};
    return {id, row.truth(), row.truth(), row.takesNull() ? std::nullopt : std::optional(row.number())};
}

void undoImport(Database& database, ImportId import, std::vector<EarlierMarks> earlier) {
    database.run("INSERT OR IGNORE INTO to_review SELECT source FROM reviews WHERE import = ? AND source IS NOT NULL",
                 {import});
    for (const std::string_view table : {"games", "notes", "reviews", "answers", "lessons", "puzzles"})
        database.run(concat("DELETE FROM ", table, " WHERE import = ?"), {import});
    std::set<std::int64_t> removals;
    std::ranges::reverse(earlier);  // of a game that was met twice, the first marks hold
    for (const EarlierMarks& marks : earlier) {
        setMine(database, {&marks.id, 1}, marks.mine);
        database.run("UPDATE games SET starred = ?, removed = ? WHERE id = ?",
                     {marks.starred, marks.removal, marks.id});
        if (marks.removal) removals.insert(*marks.removal);
    }
    for (const std::int64_t removal : removals) removeNotesOfEmptyCategories(database, removal);
    beginRevision(database);
}

}  // namespace mines
