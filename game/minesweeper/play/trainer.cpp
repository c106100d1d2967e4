#include "game/minesweeper/play/trainer.hpp"

#include <algorithm>
#include <vector>

namespace mines {

Trainer::~Trainer() {
    leaving_.request_stop();
    profile_.flush();  // its replies refer to our members
}

void Trainer::catchUp() {
    reload();
    profile_.listUnreviewed([this](const std::vector<UnreviewedGame>& games) {
        waiting_.assign(games.begin(), games.end());
        reviewSome();
    });
}

void Trainer::reload() {
    profile_.loadProgress([this](Progress progress) {
        progress_ = std::move(progress);
        changed_ = true;
    });
}

/// Several at a time, so that a long backlog takes few writes.
void Trainer::reviewSome() {
    constexpr std::size_t kGamesInAWrite = 16;
    if (inHand_ > 0 || waiting_.empty() || leaving_.stop_requested()) return;
    inHand_ = std::min(kGamesInAWrite, waiting_.size());
    const auto end = waiting_.begin() + static_cast<std::ptrdiff_t>(inHand_);
    worker_.post([this, games = std::vector(waiting_.begin(), end)] {
        GameReview all;
        for (const UnreviewedGame& game : games) {
            const GameReview review = reviewForTraining(game, leaving_.get_token());
            all.entries.insert(all.entries.end(), review.entries.begin(), review.entries.end());
            if (!review.problem.empty()) all.problem = review.problem;
        }
        worker_.reply([this, all] {
            if (!all.problem.empty())
                profile_.notify(common::trMessage("A game gives no drills: {cause}", {{"cause", all.problem}}));
            log_(engine::concat("drills: reviewed games=", inHand_));
            inHand_ = 0;
            profile_.recordTraining(all.entries);
            reload();
            reviewSome();
        });
    });
    waiting_.erase(waiting_.begin(), end);
}

bool Trainer::update() {
    worker_.deliver();
    return std::exchange(changed_, false);
}

void Trainer::finishThinking() {
    for (profile_.flush(); inHand_ > 0; profile_.flush()) {
        worker_.drain();
        worker_.deliver();
    }
}

void Trainer::record(TrainingEntry entry) {
    profile_.recordTraining({std::move(entry)});
    reload();
}

}  // namespace mines
