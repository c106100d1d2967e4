#include "game/minesweeper/play/trainer.hpp"

#include <algorithm>
#include <vector>

namespace mines {

Trainer::Trainer(Profile& profile, engine::Log log, engine::Callback<void()> wake)
    : profile_(profile), file_(profile.libraryFile()), log_(std::move(log)), worker_(std::move(wake)) {}

void Trainer::catchUp() {
    loading_ = profile_.library().loadProgress();
    listing_ = profile_.library().listGamesToReview();
}

void Trainer::update() {
    loading_.takeInto(progress_);
    listing_.takeInto(waiting_);
    if (const auto review = reviewing_.take()) {
        if (!review->problems.empty())
            profile_.report(
                common::trMessage("A game gives no drills: {cause}", {{"cause", review->problems.front()}}));
        log_(engine::concat("drills: reviewed games=", std::exchange(inHand_, 0)));
        if (!review->entries.empty()) profile_.library().recordTraining(review->entries);
        loading_ = profile_.library().loadProgress();
    }
    if (inHand_ == 0 && !waiting_.empty()) reviewSome();
}

/// Several at a time, so that a long backlog takes few writes.
void Trainer::reviewSome() {
    constexpr std::size_t kGamesInAWrite = 16;
    inHand_ = std::min(kGamesInAWrite, waiting_.size());
    const auto end = waiting_.begin() + static_cast<std::ptrdiff_t>(inHand_);
    reviewing_ = worker_.ask([this, ids = std::vector(waiting_.begin(), end)](const std::stop_token& stop) {
        return reviewGames(file_, ids, stop);
    });
    waiting_.erase(waiting_.begin(), end);
}

void Trainer::finishThinking() {
    while (loading_.isPending() || listing_.isPending() || reviewing_.isPending()) {
        profile_.flush();
        worker_.drain();
        update();
    }
}

void Trainer::record(TrainingEntry entry) {
    profile_.library().recordTraining({std::move(entry)});
    loading_ = profile_.library().loadProgress();
}

}  // namespace mines
