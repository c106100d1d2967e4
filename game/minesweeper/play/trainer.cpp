#include "game/minesweeper/play/trainer.hpp"

#include <algorithm>
#include <vector>

namespace mines {

void Trainer::catchUp() {
    loading_ = profile_.loadProgress();
    listing_ = profile_.listUnreviewed();
}

void Trainer::update() {
    loading_.takeInto(progress_);
    if (const auto games = listing_.take()) waiting_.assign(games->begin(), games->end());
    if (const auto review = reviewing_.take()) {
        if (!review->problem.empty())
            profile_.report(common::trMessage("A game gives no drills: {cause}", {{"cause", review->problem}}));
        log_(engine::concat("drills: reviewed games=", std::exchange(inHand_, 0)));
        profile_.recordTraining(review->entries);
        loading_ = profile_.loadProgress();
    }
    if (inHand_ == 0 && !waiting_.empty()) reviewSome();
}

/// Several at a time, so that a long backlog takes few writes.
void Trainer::reviewSome() {
    constexpr std::size_t kGamesInAWrite = 16;
    inHand_ = std::min(kGamesInAWrite, waiting_.size());
    const auto end = waiting_.begin() + static_cast<std::ptrdiff_t>(inHand_);
    reviewing_ = worker_.ask([games = std::vector(waiting_.begin(), end)](const std::stop_token& stop) {
        GameReview all;
        for (const UnreviewedGame& game : games) {
            const GameReview review = reviewForTraining(game, stop);
            all.entries.insert(all.entries.end(), review.entries.begin(), review.entries.end());
            if (!review.problem.empty()) all.problem = review.problem;
        }
        return all;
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
    profile_.recordTraining({std::move(entry)});
    loading_ = profile_.loadProgress();
}

}  // namespace mines
