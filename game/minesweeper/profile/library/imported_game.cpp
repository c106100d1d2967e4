#include "game/minesweeper/profile/library/imported_game.hpp"

#include "game/minesweeper/profile/library/marks.hpp"

namespace mines {
namespace {

/// Says whether anything changed. Rows without an import are from a released version, which kept no name's bytes, and
/// dated a game by its file.
bool mend(Database& database, GameId id, const ImportedGame& imported) {
    const bool lacksReplay = !hasSoundReplay(database, id);
    if (lacksReplay) putReplay(database, id, imported.packedReplay);
    int changes = 0;
    if (!imported.nameBytes.empty() && !imported.nameIsGuessed) {
        changes += database.run(
            "UPDATE games SET player = ?1, player_bytes = ?2 WHERE id = ?3 AND player <> ?1 "
            "AND (player_bytes = ?2 OR (import IS NULL AND format = ?4))",
            {imported.game.player, Blob{imported.nameBytes}, id, imported.game.importedFrom});
    }
    if (!imported.game.record.knownDate()) {
        changes += database.run("UPDATE games SET date = 0 WHERE id = ? AND date > 0 AND import IS NULL AND format = ?",
                                {id, imported.game.importedFrom});
    }
    return lacksReplay || changes > 0;
}

}  // namespace

ImportedGame importedGameOf(LoadedReplay loaded) {
    Replay& replay = loaded.replay;
    KeptReplay kept{{.game = Game(std::move(replay.log)), .practice = replay.practice, .path = std::move(replay.path)},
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
            .nameBytes = std::move(loaded.nameBytes),
            .nameIsGuessed = loaded.caveat.has_value(),
            .packedReplay = packed(kept)};
}

Reception receive(Database& database, const ImportedGame& imported, ImportId import) {
    auto there = imported.idInFile ? findGame(database, *imported.idInFile) : std::nullopt;
    if (!there || there->record.setup.seed != imported.game.record.setup.seed)
        there = findGame(database, imported.game.record.id);
    if (!there) {
        addGame(database, imported.game, {Placing::ByDate, import, imported.nameBytes});
        putReplay(database, imported.game.record.id, imported.packedReplay);
        return {Reception::As::New, imported.game.record.id};
    }
    const GameId id = there->record.id;
    Reception reception{mend(database, id, imported) ? Reception::As::Mended : Reception::As::Duplicate};
    if (bringBack(database, id, import)) reception.as = Reception::As::New;
    if (there->importedFrom && !there->mine) reception.notMine = id;
    return reception;
}

}  // namespace mines
