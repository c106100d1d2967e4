#pragma once

#include "game/minesweeper/profile/library/import_run.hpp"
#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// Imports on a worker thread, and holds the report that the screen shows.
class Importer {
public:
    Importer(Profile& profile, engine::Log log, engine::Callback<void()> wake);

    /// While it is busy, the path waits its turn and shares the report.
    void start(common::Path path, NameEncoding encoding);
    void stop();
    void update();
    void finishThinking();

    bool isBusy() const { return !running_.empty(); }
    const ImportReport& report() const { return report_; }
    /// Of the files in hand.
    int filesDone() const { return filesDone_; }
    int files() const { return files_; }

    bool areMine() const { return mine_; }
    /// For all the games of the report, also those that are yet to come.
    void setMine(bool mine);
    /// Deletes the games that it added, and all that came with them.
    void undo();

private:
    void add(const ImportReport& more);
    void markMine(const ImportReport& report);

    Profile& profile_;
    LibraryFile file_;  ///< the worker's own
    engine::Log log_;
    ImportId id_ = 0;
    ImportReport report_;
    std::atomic<int> filesDone_ = 0;
    std::atomic<int> files_ = 0;
    bool mine_ = false;
    common::Worker worker_;
    std::deque<common::Task<ImportReport>> running_;
};

}  // namespace mines
