#pragma once

#include <utility>
#include <vector>

#include "engine/core/callback.hpp"
#include "game/minesweeper/profile/library/training.hpp"
#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// Has the coach look at finished games in the background, and holds the progress that the screens show. It reads
/// nothing until it is first asked to.
class Trainer {
public:
    Trainer(Profile& profile, engine::Log log, engine::Callback<void()> wake);

    /// Loads the progress, and begins on the replays that haven't been reviewed.
    void catchUp();
    /// Takes in what is ready.
    void update();
    /// Waits until every game has been reviewed.
    void finishThinking();

    const Progress& progress() const { return progress_; }
    int gamesToReview() const { return static_cast<int>(waiting_.size() + inHand_); }
    void record(TrainingEntry entry);

private:
    void reviewSome();

    Profile& profile_;
    LibraryFile file_;  ///< the worker's own
    engine::Log log_;
    Progress progress_;
    std::vector<GameId> waiting_;
    std::size_t inHand_ = 0;
    common::Worker worker_;
    common::Task<Progress> loading_;
    common::Task<std::vector<GameId>> listing_;
    common::Task<GameReviews> reviewing_;
};

}  // namespace mines
