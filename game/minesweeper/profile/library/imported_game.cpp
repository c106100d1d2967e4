#include "game/minesweeper/profile/library/imported_game.hpp"

#include "game/minesweeper/profile/library/schema.hpp"

namespace mines {
namespace {

/// Earlier versions took most modes of other programs for the standard one. Says whether it corrected that.
bool mendMode(Database& database, const ListedGame& there, const ImportedGame& imported) {
    const auto hasNewMode = [](const GameRecord& game) {
        const Rules& rules = game.setup.rules;
        return rules.start != StartRule::Safe || rules.guessing == Guessing::Lenient || game.practice;
    };
    const GameRecord& copy = imported.game.record;
    if (there.record.id != copy.id || there.importedFrom != imported.game.importedFrom || hasNewMode(there.record) ||
        !hasNewMode(copy))
        return false;
    database.run("UPDATE games SET rules = ?, practice = ? WHERE id = ?",
                 {digitsOf(copy.setup.rules), copy.practice, copy.id});
    putReplay(database, copy.id, imported.packedReplay);
    beginRevision(database);
    return true;
}

/// Says whether anything changed. Rows without an import are from a released version, which dated a game by its file.
bool mend(Database& database, const ListedGame& there, const ImportedGame& imported) {
    const GameId id = there.record.id;
    const bool lacksReplay = !hasSoundReplay(database, id);
    if (lacksReplay) putReplay(database, id, imported.packedReplay);
    int changes = mendName(database, id, imported.game, imported.name) ? 1 : 0;
    if (mendMode(database, there, imported)) ++changes;
    if (!imported.game.record.knownDate()) {
        changes += database.run("UPDATE games SET date = 0 WHERE id = ? AND date > 0 AND import IS NULL AND format = ?",
                                {id, imported.game.importedFrom});
    }
    return lacksReplay || changes > 0;
}

std::optional<ListedGame> findByFingerprint(Database& database, GameId fingerprint) {
    const auto played = database.ids("SELECT id FROM games WHERE fingerprint = ?", {fingerprint});
    return findGame(database, played.empty() ? fingerprint : played.front());
}

std::optional<ListedGame> findCopyOf(Database& database, const ImportedGame& imported) {
    const GameRecord& record = imported.game.record;
    auto own = imported.idInFile ? findGame(database, *imported.idInFile) : std::nullopt;
    if (own && own->record.setup.seed == record.setup.seed) return own;
    auto original = imported.original ? findByFingerprint(database, *imported.original) : std::nullopt;
    if (original && original->record.time == record.time && original->record.outcome == record.outcome) return original;
    return findByFingerprint(database, record.id);
}

}  // namespace

bool mendName(Database& database, GameId id, const ListedGame& copy, const NameSource& name) {
    if (copy.player.empty() || !isImportedId(id)) return false;
    const SqlValue bytes = name.bytes.empty() ? SqlValue() : Blob{name.bytes};
    // A released version kept no bytes. A row that was made anew from its replay has no name, and our own format.
    return database.run(
               "UPDATE games SET player = ?1, player_bytes = ?2, format = ?3, time = ?4 WHERE id = ?5 AND player <> ?1 "
               "AND (player = '' OR (?6 AND (player_bytes = ?2 OR (import IS NULL AND format = ?3))))",
               {copy.player, bytes, copy.importedFrom, copy.record.time, id, !name.bytes.empty() && !name.isGuessed}) >
           0;
}

ImportedGame importedGameOf(LoadedReplay loaded) {
    Replay& replay = loaded.replay;
    KeptReplay kept{{.game = Game(std::move(replay.log)),
                     .practice = replay.practice,
                     .path = std::move(replay.path),
                     .shared = loaded.shared,
                     .boardKind = replay.boardKind},
                    replay.date,
                    replay.travel};
    Attempt& attempt = kept.attempt;
    GameRecord record = recordOf(attempt, keptDate(replay.date.value_or(kUnknownDate)));
    record.id = fingerprintOf(attempt.game);
    record.time = replay.duration;
    record.threeBv = threeBvOf(attempt.game.board());
    record.clicks = attempt.game.clicks();
    attempt.id = loaded.id.value_or(record.id);
    return {.game = {.record = record, .importedFrom = replay.format, .player = std::move(replay.player)},
            .idInFile = loaded.id,
            .original = loaded.original,
            .name = {std::move(loaded.nameBytes), loaded.caveat.has_value()},
            .packedReplay = packed(kept)};
}

Reception receive(Database& database, const ImportedGame& imported, ImportId import) {
    const auto there = findCopyOf(database, imported);
    if (!there) {
        addGame(database, imported.game, {Placing::ByDate, import, imported.name.bytes});
        putReplay(database, imported.game.record.id, imported.packedReplay);
        return {Reception::As::New, imported.game.record.id};
    }
    const GameId id = there->record.id;
    Reception reception{mend(database, *there, imported) ? Reception::As::Mended : Reception::As::Duplicate};
    reception.earlier = marksOf(database, id);
    if (bringBack(database, id)) reception.as = Reception::As::New;
    if (there->importedFrom && !there->mine) reception.notMine = id;
    return reception;
}

}  // namespace mines
