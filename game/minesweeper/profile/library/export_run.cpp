#include "game/minesweeper/profile/library/export_run.hpp"

#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

std::string contentsFor(Database& database, const ListedGame& game, ReplayFormat format) {
    if (format != ReplayFormat::Own) return exported(loadReplayOf(database, game), format);
    Bookmark fromTheStart;
    return headerOf(GameFileKind::Replay) +
           lastBatch(fromTheStart, loadKeptReplay(database, game.record.id).attempt, game.record.date);
}

void exportGame(Database& database, GameId id, const common::Path& folder, ReplayFormat format, ExportReport& report) {
    const auto game = findGame(database, id);
    if (!game || database.number("SELECT 1 FROM replays WHERE game = ?", {id}) == 0) {
        ++report.withoutReplay;
        return;
    }
    const std::string name = engine::concat(exportNameOf(game->record), '-', id, '.', nameOf(kFormatNames, format));
    try {
        const bool isNew = !std::filesystem::exists(folder / name) &&
                           common::createFileSoon(folder / name, contentsFor(database, *game, format));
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

ExportReport exportGames(LibraryFile& library, std::span<const GameId> ids, const common::Path& folder,
                         ReplayFormat format, const std::function<void(const ExportReport&)>& progress,
                         const std::stop_token& stop) {
    constexpr std::size_t kGamesInAReading = 32;  // so that nobody waits long to write
    common::makeFolder(folder);
    ExportReport report;
    while (!ids.empty() && !stop.stop_requested()) {
        library.read([&](Database& database) {
            for (std::size_t done = 0; done < kGamesInAReading && !ids.empty(); ++done) {
                exportGame(database, ids.front(), folder, format, report);
                ids = ids.subspan(1);
            }
        });
        progress(report);
    }
    common::syncDiskOf(folder);
    return report;
}

}  // namespace mines
