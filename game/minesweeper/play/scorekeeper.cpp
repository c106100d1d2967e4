#include "game/minesweeper/play/scorekeeper.hpp"

namespace mines {

void Scorekeeper::update() {
    if (!result_) return;
    standing_.takeInto(result_->standing);
    recap_.takeInto(result_->recap);
}

void Scorekeeper::show(const Attempt& attempt) {
    result_.reset();
    standing_ = {};
    if (!attempt.game.board().isOver()) return;
    result_ = {recordOf(attempt)};
    recap_ = profile_.loadRecap(result_->record);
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
    if (result_->kept) standing_ = profile_.recordResult(result_->record);
    recap_ = profile_.loadRecap(result_->record);
    return *result_;
}

}  // namespace mines
