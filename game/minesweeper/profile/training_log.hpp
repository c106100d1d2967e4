#pragma once

#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "game/minesweeper/profile/game_id_set.hpp"
#include "game/minesweeper/profile/imports/import_archive.hpp"
#include "game/minesweeper/profile/journal.hpp"
#include "game/minesweeper/profile/replay_folder.hpp"
#include "game/minesweeper/training/progress.hpp"

namespace mines {

/// A replay that the coach has yet to look at.
struct UnreviewedGame {
    GameId id = 0;
    std::function<Replay()> load;  ///< on any thread. Throws std::runtime_error
};

/// The journal of lessons, drills and reviewed games, and the progress that it adds up to.
class TrainingLog {
public:
    explicit TrainingLog(const common::Path& folder) : journal_(folder / "training", {"minesweeper-training", 1}) {}

    const Journal& journal() const { return journal_; }
    const Progress& progress() const { return progress_; }

    /// Only in memory. An entry counts once, however often it is added or read.
    void add(const TrainingEntry& entry);
    /// Only on the disk.
    void append(std::span<const TrainingEntry> entries) const;
    Journal::Skipped readNew();
    /// Takes the drills that have made way out of the file, once there are many.
    void tidy();

    /// Our own games, and then the imported ones that are the player's. Both must outlive the result.
    std::vector<UnreviewedGame> unreviewedOn(const ReplayFolder& replays, const ImportArchive& imports) const;

private:
    Journal journal_;
    Progress progress_;
    GameIdSet reviewed_;
    std::set<std::pair<DrillId, std::chrono::sys_seconds>> answered_;
    std::set<DrillId> retired_;
};

struct GameReview {
    std::vector<TrainingEntry> entries;
    std::string problem;  ///< if the replay couldn't be read. It counts as reviewed, so that this is told only once
};

GameReview reviewForTraining(const UnreviewedGame& game, const std::stop_token& stop = {});

}  // namespace mines
