#pragma once

#include <set>

#include "game/common/worker.hpp"
#include "game/minesweeper/profile/history.hpp"
#include "game/minesweeper/profile/replay_shelf.hpp"
#include "game/minesweeper/profile/save_slot.hpp"
#include "game/minesweeper/profile/settings.hpp"
#include "game/minesweeper/profile/statistics.hpp"

namespace mines {

/// Everything that is kept between runs. Only the two loaders wait for the disk; the rest happens in order on a
/// worker thread. Nothing here throws: trouble becomes a notice, and play goes on.
class Profile {
public:
    /// `warn` gets each notice too. `wake` is called from another thread when deliver() has something to do.
    Profile(common::Folders folders, engine::Log warn, std::function<void()> wake);
    /// Finishes all writing.
    ~Profile();

    const common::Folders& folders() const { return folders_; }

    Settings loadSettings();
    std::optional<Attempt> loadGame();

    /// Writes what differs, and makes the file if there is none.
    void changeSettings(const Settings& before, const Settings& after);
    /// Nothing deletes the saved game. A newer call supersedes one that is still waiting.
    void saveGame(std::optional<Attempt> attempt);
    void saveClock(GameId id, engine::Millis elapsed) const { slot_.writeClock(id, elapsed); }
    /// `then` is called by deliver(), for results only.
    void record(const GameRecord& record, std::function<void(Standing)> then = {});
    void loadStatistics(std::function<void(Tallies)> then);

    /// Saves a game in a slot of its own, for a later start to take up.
    void setGameAside(Attempt attempt);

    void keepReplay(GameId id, Replay replay);
    void setStar(const GameRecord& record, bool starred);
    /// The latest games and the starred ones, each with the newest first.
    void listReplays(std::function<void(std::vector<GameRecord> recent, std::vector<GameRecord> starred)> then);
    const ReplayShelf& replays() const { return replays_; }

    /// Runs the callbacks that are due, and gathers notices.
    void deliver() { worker_.deliver(); }
    /// Waits for the disk, then delivers.
    void flush();

    /// For the player. The same one is given only once.
    void notify(std::string_view notice);
    /// A notice that answers what the player has just done: it comes first, and may come again.
    void interrupt(std::string_view notice);
    const std::vector<std::string>& notices() const { return notices_; }
    /// The oldest.
    void dismissNotice() {
        if (!notices_.empty()) notices_.erase(notices_.begin());
    }

private:
    // These run on the worker's thread.
    void guarded(const common::Path& file, const std::function<void()>& job);
    void notifyLater(std::string notice);
    void writeUnrecorded();
    std::optional<Standing> catchUp(GameId watched);

    common::Folders folders_;
    common::Path settingsFile_;
    ReplayShelf replays_;
    engine::Log warn_;
    std::vector<std::string> notices_;
    std::set<std::string, std::less<>> given_;
    std::atomic<unsigned> latestSave_ = 0;

    // The worker's own, once it has started.
    SaveSlot slot_;
    History history_;
    Statistics statistics_;
    std::deque<GameRecord> unrecorded_;           ///< tried again with each later game, and at the end
    std::optional<std::error_code> diskFailure_;  ///< the latest

    common::Worker worker_;
};

}  // namespace mines
