#include "game/minesweeper/play/scorekeeper.hpp"

namespace mines {

void Scorekeeper::show(const Attempt& attempt) {
    result_.reset();
    if (!attempt.game.board().isOver()) return;
    result_ = {recordOf(attempt)};
    loadRecap();
}

void Scorekeeper::loadRecap() {
    profile_.loadRecap(result_->record, [this, record = result_->record](Recap recap) {
        if (result_ && result_->record == record) result_->recap = std::move(recap);
    });
}

void Scorekeeper::endStreak(const Attempt& attempt) {
    const Board& board = attempt.game.board();
    if (attempt.practice || board.phase() != Phase::Playing || streakEndedBy_ == attempt.id) return;
    streakEndedBy_ = attempt.id;
    profile_.record(noteOn(board.setup(), Note::StreakEnded, attempt.id));
}

void Scorekeeper::resumeStreak(const Attempt& attempt) {
    if (attempt.practice || streakEndedBy_ != attempt.id) return;
    streakEndedBy_.reset();
    profile_.record(noteOn(attempt.game.board().setup(), Note::StreakResumed, attempt.id));
}

const Result& Scorekeeper::finish(Attempt& attempt) {
    result_ = {.record = recordOf(attempt), .kept = !attempt.recorded};
    attempt.recorded = true;
    if (result_->kept) {
        profile_.record(result_->record, [this, record = result_->record](Standing standing) {
            if (result_ && result_->record == record) result_->standing = standing;
        });
    }
    loadRecap();
    return *result_;
}

}  // namespace mines
