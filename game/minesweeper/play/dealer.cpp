#include "game/minesweeper/play/dealer.hpp"

#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {

Dealer::Dealer(Session& session, engine::Log log, engine::Callback<void()> wake)
    : session_(session), log_(std::move(log)), worker_(std::move(wake)) {}

void Dealer::update() {
    if (revision_ != session_.revision()) {
        if (isBusy() || ruling_ || game_ != session_.gameId()) waiting_.clear();
        game_ = session_.gameId();
        revision_ = session_.revision();
        dealing_ = {};
        judging_ = {};
        ruling_.reset();
        couldNotDeal_ = false;
        if (intervenedIn_ != revision_) intervention_ = Intervention::None;
    }
    judging_.takeInto(ruling_);
    const auto dealt = dealing_.take();
    if (!dealt) return;
    if (*dealt) return session_.supplyMines(**dealt);
    couldNotDeal_ = true;
    waiting_.clear();
}

bool Dealer::startsWorkFor(const Gesture& gesture) {
    const Board& board = session_.board();
    const Move move = *gesture.move;
    if (board.needsMines() && move.action == Action::Open && board.canOpen(move.cell)) {
        couldNotDeal_ = false;
        dealing_ = worker_.ask([setup = board.setup(), move] { return dealMines(setup, move.cell); });
    } else if (needsRuling(move, board)) {
        judging_ = worker_.ask([board, move] { return rulingOn(move, board); });
    }
    return isBusy();
}

bool Dealer::holdsBack(const Gesture& gesture) {
    if (!gesture.move || (waiting_.empty() && !startsWorkFor(gesture))) return false;
    waiting_.push_back(gesture);
    return true;
}

std::optional<Gesture> Dealer::takeDue(engine::Instant now) {
    if (waiting_.empty() || isBusy() || (!ruling_ && startsWorkFor(waiting_.front()))) return std::nullopt;
    if (ruling_ && ruling_->intervention != Intervention::None) {
        if (ruling_->field) session_.redeal(std::move(*ruling_->field), now);
        intervention_ = ruling_->intervention;
        intervenedIn_ = session_.revision() + 1;
        log_(engine::concat("guess: ", nameOf(kInterventionNames, intervention_)));
    }
    ruling_.reset();
    const Gesture gesture = waiting_.front();
    waiting_.pop_front();
    return gesture;
}

}  // namespace mines
