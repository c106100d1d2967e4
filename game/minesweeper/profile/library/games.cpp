#include "game/minesweeper/profile/library/games.hpp"

#include "engine/core/lists.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/library/schema.hpp"

namespace mines {
namespace {

using engine::concat;

/// Within its second it begins where the id says, so that the places of two machines' games hardly ever clash.
Place freePlaceFor(Database& database, const GameRecord& record, Placing placing) {
    constexpr int kBitsInASecond = 20;
    constexpr GameId kStarts = 1 << (kBitsInASecond - 1);
    Place place = keptDate(record.date).time_since_epoch().count() << kBitsInASecond;
    place += static_cast<Place>(engine::scramble(record.id) % kStarts);
    if (placing == Placing::AtTheEnd) {
        const Place last = database.number(
            "SELECT max(ifnull((SELECT place FROM games NOT INDEXED WHERE format IS NULL ORDER BY place DESC), 0), "
            "ifnull((SELECT max(place) FROM notes), 0))");
        place = std::max(place, last + 1);
    }
    while (database.number("SELECT 1 FROM games WHERE place = ?", {place}) != 0) ++place;
    return place;
}

SqlValues joined(SqlValues values, const SqlValues& more) {
    engine::append(values, more);
    return values;
}

std::optional<std::string> findPackedReplay(Database& database, GameId id) {
    Rows row = database.query("SELECT bytes FROM replays WHERE game = ?", {id});
    return row.next() ? inflated(row.bytes()) : std::nullopt;
}

}  // namespace

bool addGame(Database& database, const ListedGame& game, const Arrival& arrival) {
    static const std::string kAdding = concat(
        "INSERT INTO games (", kHeadingColumns, ", ", kResultColumns,
        ", format, mine, starred, player, player_bytes, daily, stnb, import, place) VALUES (?, ?, ?, ?, ?, ?, ?, ?, "
        "?, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING");
    const GameRecord& record = game.record;
    const SqlValue playerBytes = arrival.playerBytes.empty() ? SqlValue() : Blob{arrival.playerBytes};
    const SqlValues rest{record.outcome,
                         record.practice,
                         record.time,
                         record.threeBv.total,
                         record.threeBv.solved,
                         record.clicks.left,
                         record.clicks.right,
                         record.clicks.chord,
                         game.importedFrom,
                         game.mine,
                         game.starred,
                         game.player,
                         playerBytes,
                         dayOfDaily(record.setup).has_value(),
                         record.stnb(),
                         arrival.import,
                         freePlaceFor(database, record, arrival.placing)};
    return database.run(kAdding, joined(headingOf(record), rest)) > 0;
}

std::optional<ListedGame> findGame(Database& database, GameId id) {
    static const std::string kFinding = concat("SELECT ", kHeadingColumns, ", ", kResultColumns,
                                               ", format, mine, starred, player FROM games WHERE id = ?");
    Rows row = database.query(kFinding, {id});
    if (!row.next()) return std::nullopt;
    ListedGame game{takeRecord(row)};
    if (!row.takesNull()) game.importedFrom = row.choiceUpTo(ReplayFormat::Mbf);
    game.mine = row.truth();
    game.starred = row.truth();
    game.player = row.bytes();
    return game;
}

std::vector<ListedGame> findGames(Database& database, std::span<const GameId> ids) {
    std::vector<ListedGame> games;
    for (const GameId id : ids) {
        if (auto game = findGame(database, id)) games.push_back(std::move(*game));
    }
    return games;
}

void keepFinishedGame(Database& database, const Attempt& attempt, std::chrono::sys_seconds date) {
    const Note begun = noteOn(attempt, NoteKind::Begun);
    KeptReplay kept{attempt, date};
    const OtherGame other =
        attempt.practice || findGame(database, attempt.id) ? OtherGame::None : otherGameOnBoard(database, begun);
    kept.attempt.practice = attempt.practice || other != OtherGame::None;
    if (other == OtherGame::Since) addNote(database, noteOn(attempt, NoteKind::GivenUp));
    if (begun.minesWereGiven) addNote(database, begun);
    addGame(database, {recordOf(kept.attempt, date)});
    if (!hasSoundReplay(database, attempt.id)) putOwnReplay(database, kept);
}

void putReplay(Database& database, GameId id, std::string_view packedReplay) {
    database.run("INSERT OR REPLACE INTO replays VALUES (?, ?)", {id, Blob{deflated(packedReplay)}});
    database.run(
        "INSERT OR IGNORE INTO to_review SELECT id FROM games "
        "WHERE id = ?1 AND (format IS NULL OR mine) AND NOT EXISTS (SELECT 1 FROM reviews WHERE game = ?1)",
        {id});
}

void putOwnReplay(Database& database, const KeptReplay& replay) {
    putReplay(database, replay.attempt.id, packed(replay));
    database.run("UPDATE games SET fingerprint = ? WHERE id = ?",
                 {fingerprintOf(replay.attempt.game), replay.attempt.id});
}

bool hasSoundReplay(Database& database, GameId id) {
    return findPackedReplay(database, id).has_value();
}

std::optional<KeptReplay> findKeptReplay(Database& database, GameId id) {
    const auto bytes = findPackedReplay(database, id);
    return bytes ? unpacked(*bytes) : std::nullopt;
}

KeptReplay loadKeptReplay(Database& database, GameId id) {
    if (auto kept = findKeptReplay(database, id)) return std::move(*kept);
    if (database.number("SELECT 1 FROM replays WHERE game = ?", {id}) == 0)
        throw std::runtime_error(common::tr("That game has no replay."));
    throw std::runtime_error(common::tr("That replay is damaged. Importing its file, or a backup, mends it."));
}

Replay loadReplayOf(Database& database, const ListedGame& game) {
    const KeptReplay kept = loadKeptReplay(database, game.record.id);
    Replay replay = replayOf(kept.attempt, game.record.knownDate());
    replay.travel = kept.travel;
    if (game.importedFrom) {
        replay.format = *game.importedFrom;
        replay.player = game.player;
        replay.duration = game.record.time;
    }
    return replay;
}

void addNote(Database& database, const Note& note) {
    static const std::string kAdding =
        concat("INSERT INTO notes (", kHeadingColumns,
               ", kind, field, place) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id, kind) DO NOTHING");
    const SqlValue field = note.minesWereGiven ? note.field : SqlValue();
    database.run(kAdding, joined(headingOf(note.game),
                                 {note.kind, field, freePlaceFor(database, note.game, Placing::AtTheEnd)}));
}

void takeBackNote(Database& database, GameId game, NoteKind kind) {
    if (database.run("DELETE FROM notes WHERE id = ? AND kind = ?", {game, kind}) > 0) beginRevision(database);
}

OtherGame otherGameOnBoard(Database& database, const Note& begun) {
    const auto& [board, rules, seed] = begun.game.setup;
    Rows first = database.query(
        "SELECT min(place) FROM (SELECT place, id, width, height, mines FROM games WHERE seed = ?1 AND format IS NULL "
        "UNION ALL SELECT place, id, width, height, mines FROM notes WHERE (seed = ?1 OR field = ?2) AND kind = ?3) "
        "WHERE id <> ?4 AND width = ?5 AND height = ?6 AND mines = ?7",
        {seed, begun.field, NoteKind::Begun, begun.game.id, board.width, board.height, board.mines});
    if (!first.next() || first.takesNull()) return OtherGame::None;
    const bool wasFirst = database.number("SELECT 1 FROM notes WHERE id = ? AND kind = ? AND place < ?",
                                          {begun.game.id, NoteKind::Begun, first.number()}) != 0;
    return wasFirst ? OtherGame::Since : OtherGame::Before;
}

}  // namespace mines
