#include <set>

#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/profile/released/journal.hpp"
#include "game/minesweeper/profile/released/readers.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"

namespace mines {
namespace {

/// One that the history has lost was in no total, so it becomes an imported game of the player's.
void addIfStray(Database& database, const GameRecord& record) {
    addGame(database, {record, ReplayFormat::Own, true}, {.placing = Placing::ByDate});
}

int readStar(const common::Path& file, Database& database) {
    return readJournal(readWhole(file), "minesweeper-star", [&](FieldReader& line) {
        const GameRecord record = readRecord(line);
        addIfStray(database, record);
        setStarred(database, record.id, true);
    });
}

/// Says whether it could.
bool readReplay(const common::Path& file, Database& database) {
    std::optional<GameFile> game;
    try {
        game = decodeGame(readWhole(file), GameFileKind::Replay);
    } catch (const std::runtime_error&) {
        return false;  // the file is kept, and importing it gives the game its replay
    }
    Attempt& attempt = game->attempt;
    if (game->damaged || !attempt.game.board().field()) return false;
    attempt.id = engine::parseInteger<GameId>(file.stem().string()).value_or(attempt.id);
    if (attempt.id == 0) attempt.id = fingerprintOf(attempt.game);
    const auto date = keptDate(game->date.value_or(dateOfFile(file).value_or(kUnknownDate)));
    addIfStray(database, recordOf(attempt, date));
    if (!hasSoundReplay(database, attempt.id)) putOwnReplay(database, {attempt, date});
    return true;
}

}  // namespace

LeftOut readReplayFolder(const common::Path& folder, Database& database) {
    std::set<common::Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.is_regular_file()) files.insert(entry.path());
    }
    LeftOut leftOut;
    const auto leaveOut = [&](const common::Path& file) {
        leftOut.file = ++leftOut.entries == 1 ? file.filename().string() : "";
    };
    for (const common::Path& file : files) {
        if (file.extension() == ".star" && readStar(file, database) > 0) leaveOut(file);
    }
    for (const common::Path& file : files) {
        if (file.extension() == ".replay" && !readReplay(file, database)) leaveOut(file);
    }
    return leftOut;
}

}  // namespace mines
