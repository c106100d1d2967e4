#include "game/minesweeper/play/scorekeeper.hpp"

namespace mines {

void Scorekeeper::show(const Attempt& attempt) {
    result_.reset();
    if (attempt.game.board().isOver()) result_ = {recordOf(attempt)};
}

const Result& Scorekeeper::finish(Attempt& attempt) {
    result_ = {.record = recordOf(attempt), .kept = !attempt.recorded};
    attempt.recorded = true;
    if (result_->kept) {
        profile_.record(result_->record, [this, record = result_->record](Standing standing) {
            if (result_ && result_->record == record) result_->standing = standing;
        });
    }
    return *result_;
}

}  // namespace mines
