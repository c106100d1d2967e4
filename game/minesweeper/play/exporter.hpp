#pragma once

#include "game/minesweeper/profile/library/export_run.hpp"
#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// Writes exports and backups on a worker thread, one at a time, and holds the words about the last.
class Exporter {
public:
    Exporter(Profile& profile, const Settings& settings, engine::Log log, engine::Callback<void()> wake);

    /// Into a folder of their own within `parent`.
    void exportGames(std::vector<GameId> ids, const common::Path& parent, ReplayFormat format);
    /// Under a name that isn't taken.
    void backUp(const common::Path& folder);
    void stop() { running_.stopEarly(); }
    void update();
    void finishThinking();

    bool isBusy() const { return running_.isPending(); }
    /// A backup can't be stopped.
    bool canStop() const { return isBusy() && games_ > 0; }
    /// How it goes, or how it went.
    std::string status() const;

private:
    void start(int games, engine::Callback<common::Message(const std::stop_token&)> work);

    LibraryFile file_;  ///< the worker's own
    const Settings& settings_;
    engine::Log log_;
    std::string outcome_;
    int games_ = 0;
    std::atomic<int> gamesDone_ = 0;
    common::Worker worker_;
    common::Task<common::Message> running_;
};

}  // namespace mines
