#pragma once

#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/profile/statistics.hpp"

namespace mines {

/// The replays of our own games: ID.replay, and beside it ID.star, which holds the game's record, if it is starred.
class ReplayFolder {
public:
    explicit ReplayFolder(common::Path folder) : folder_(std::move(folder)) {}

    common::Path pathOf(GameId id) const { return folder_ / engine::concat(id, ".replay"); }
    const common::Path& folder() const { return folder_; }

    /// By the dates of their files.
    std::vector<GameId> newestFirst() const;

    bool isStarred(GameId id) const;
    void setStar(const GameRecord& record, bool starred) const;
    /// The newest first.
    std::vector<GameRecord> starred() const;

    /// Deletes those that aren't starred, among the best times and records, or among the latest by the history or by
    /// their files.
    void prune(const Statistics& statistics) const;

private:
    common::Path starOf(GameId id) const { return pathOf(id).replace_extension(".star"); }

    common::Path folder_;
};

}  // namespace mines
