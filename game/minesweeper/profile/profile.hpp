#pragma once

#include "game/common/storage/store.hpp"
#include "game/minesweeper/profile/history.hpp"
#include "game/minesweeper/profile/own_games.hpp"
#include "game/minesweeper/profile/replay_folder.hpp"
#include "game/minesweeper/profile/saves/save_slot.hpp"
#include "game/minesweeper/profile/settings.hpp"
#include "game/minesweeper/profile/statistics.hpp"
#include "game/minesweeper/profile/training_log.hpp"

namespace mines {

/// A game's place on the disk. Dropping it leaves the file there, for a later start to take up.
struct SavedGame {
    GameId id = 0;
    std::shared_ptr<SaveSlot> slot;  ///< shared with the jobs that write to it
    Bookmark bookmark;
};

struct RestoredGame {
    Attempt attempt;
    SavedGame saved;
};

/// Everything that is kept between runs.
class Profile : public common::Store {
public:
    Profile(common::Folders folders, engine::Log warn, std::function<void()> wake);
    ~Profile() { lane().worker().drain(); }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    Settings loadSettings();
    void changeSettings(const Settings& before, const Settings& after) {
        writeSettings(kSettingsFormat, before, after);
    }
    /// Nothing has ever been set or played here.
    bool isNew() const;
    void writeSettingsIfMissing(const Settings& first = {}) { Store::writeSettingsIfMissing(kSettingsFormat, first); }

    /// The newest saved game, or the newest of one kind.
    std::optional<RestoredGame> loadGame(std::optional<GameKind> wanted = {});
    SavedGame placeFor(const Attempt& attempt) const;
    /// Appends what is new in `attempt`.
    void saveGame(SavedGame& saved, const Attempt& attempt, engine::Millis elapsed);
    void discardGame(SavedGame saved);
    /// Makes the file of a game that has ended its replay.
    void keepAsReplay(SavedGame saved, const Attempt& attempt, std::chrono::sys_seconds date);

    void record(const GameRecord& record);
    /// The same, for a result. It has no standing if the history can't be written or read.
    common::Task<std::optional<Standing>> recordResult(const GameRecord& record);
    common::Task<Recap> loadRecap(const GameRecord& record);
    common::Task<DailyResults> loadDailies();
    /// Whether a game has been begun on that board. It waits for the history.
    bool hasSeen(const Setup& setup);
    common::Task<Tallies> loadStatistics();

    void setStar(const GameRecord& record, bool starred);
    void markImported(std::vector<GameId> ids, ImportMark mark);
    /// So that listGames() has little left to read.
    void readGamesAhead();
    common::Task<AllGames> listGames();
    /// Throws std::runtime_error.
    Replay loadImported(const ImportedGame& game) const { return imports_.load(game); }
    const ReplayFolder& replays() const { return replays_; }

    void recordTraining(std::vector<TrainingEntry> entries);
    common::Task<Progress> loadProgress();
    common::Task<std::vector<UnreviewedGame>> listUnreviewed();

private:
    common::Path gamesFolder() const { return folders().data / "games"; }
    /// What the writes for one game are queued under. Its file gets a name only with the first.
    common::Path queueOf(const SavedGame& saved) const { return gamesFolder() / std::to_string(saved.id); }
    bool finishIfEnded(const GameFile& game);
    void addBatch(const SavedGame& saved, std::string batch);
    // These run on the worker's thread.
    std::optional<Standing> catchUp(GameId watched);
    /// Says whether the file could be read.
    bool catchUpOnTraining();
    void catchUpOnImports();

    ReplayFolder replays_;

    // The worker's own, once it has started.
    History history_;
    TrainingLog training_;
    ImportArchive imports_;
    OwnGames ownGames_;
    Statistics statistics_;
    std::deque<GameRecord> unrecorded_;  ///< waiting for the disk
};

}  // namespace mines
