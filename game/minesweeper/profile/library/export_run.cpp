#include "game/minesweeper/profile/library/export_run.hpp"

#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

std::string contentsFor(Database& database, const ListedGame& game, const ExportRequest& request) {
    const std::string player = game.playerOr(request.ownName);
    if (request.format == ReplayFormat::Own) {
        Bookmark fromTheStart;
        return headerOf(GameFileKind::Replay) +
               lastBatch(fromTheStart, loadKeptReplay(database, game.record.id).attempt, game.record.date, player);
    }
    Replay replay = loadReplayOf(database, game);
    replay.player = player;
    return exported(replay, request.format);
}

void exportGame(Database& database, GameId id, const ExportRequest& request, ExportReport& report) {
    const auto game = findGame(database, id);
    if (!game || database.number("SELECT 1 FROM replays WHERE game = ?", {id}) == 0) {
        ++report.withoutReplay;
        return;
    }
    const std::string name =
        engine::concat(exportNameOf(game->record), '-', id, '.', nameOf(kFormatNames, request.format));
    const common::Path file = request.folder / name;
    try {
        const bool isNew =
            !std::filesystem::exists(file) && common::createFileSoon(file, contentsFor(database, *game, request));
        ++(isNew ? report.written : report.existing);
    } catch (const std::system_error&) {
        throw;
    } catch (const common::DamagedFile&) {
        throw;
    } catch (const std::exception& error) {
        report.failures.push_back({name, error.what()});
    }
}

}  // namespace

std::string exportNameOf(const GameRecord& record) {
    return engine::concat(record.knownDate() ? dayOf(record) : "undated", '-', notationOf(record.setup.board), '-',
                          nameOf(kOutcomeNames, record.outcome), '-', engine::fixed(record.seconds(), 2));
}

ExportReport exportGames(LibraryFile& library, std::span<const GameId> ids, const ExportRequest& request,
                         const engine::Callback<void(const ExportReport&)>& progress, const std::stop_token& stop) {
    constexpr std::size_t kGamesInAReading = 32;  // so that nobody waits long to write
    common::makeFolder(request.folder);
    ExportReport report;
    while (!ids.empty() && !stop.stop_requested()) {
        library.read([&](Database& database) {
            for (std::size_t done = 0; done < kGamesInAReading && !ids.empty(); ++done) {
                exportGame(database, ids.front(), request, report);
                ids = ids.subspan(1);
            }
        });
        progress(report);
    }
    common::syncDiskOf(request.folder);
    return report;
}

}  // namespace mines
