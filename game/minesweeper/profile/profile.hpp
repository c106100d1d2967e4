#pragma once

#include "game/common/storage/store.hpp"
#include "game/minesweeper/profile/history.hpp"
#include "game/minesweeper/profile/replay_shelf.hpp"
#include "game/minesweeper/profile/save_slot.hpp"
#include "game/minesweeper/profile/settings.hpp"
#include "game/minesweeper/profile/statistics.hpp"

namespace mines {

/// Everything that is kept between runs.
class Profile : public common::Store {
public:
    Profile(common::Folders folders, engine::Log warn, std::function<void()> wake);
    /// Finishes all writing.
    ~Profile();

    Settings loadSettings() { return readSettings(kSettingsFormat); }
    std::optional<Attempt> loadGame();
    /// Whether loadGame() left any for later.
    bool hasOtherSaves() const { return slot_.leftOlderSaves(); }

    void changeSettings(const Settings& before, const Settings& after) {
        writeSettings(kSettingsFormat, before, after);
    }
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

private:
    // These run on the worker's thread.
    void writeUnrecorded();
    std::optional<Standing> catchUp(GameId watched);

    ReplayShelf replays_;
    std::atomic<unsigned> latestSave_ = 0;

    // The worker's own, once it has started.
    SaveSlot slot_;
    History history_;
    Statistics statistics_;
    std::deque<GameRecord> unrecorded_;  ///< tried again with each later game, and at the end
};

}  // namespace mines
