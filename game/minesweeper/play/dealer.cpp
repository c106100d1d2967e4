#include "game/minesweeper/play/dealer.hpp"

#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {

void Dealer::update() {
    if (revision_ != session_.revision()) {
        if (busy_ || ruling_ || game_ != session_.gameId()) waiting_.clear();
        game_ = session_.gameId();
        revision_ = session_.revision();
        ++question_;
        busy_ = false;
        ruling_.reset();
        couldNotDeal_ = false;
        if (intervenedIn_ != revision_) intervention_ = Intervention::None;
    }
    worker_.deliver();
}

/// `think` runs on the worker, and returns what is to be done with its answer.
void Dealer::post(std::function<common::Worker::Job()> think) {
    busy_ = true;
    worker_.post([this, think = std::move(think), asked = question_.load()] {
        if (asked != question_) return;
        worker_.reply([this, asked, take = think()] {
            if (asked != question_) return;
            busy_ = false;
            take();
        });
    });
}

bool Dealer::startsWorkFor(const Gesture& gesture) {
    const Board& board = session_.board();
    const Move move = *gesture.move;
    if (board.needsMines() && move.action == Action::Open && board.canOpen(move.cell)) {
        couldNotDeal_ = false;
        post([this, setup = board.setup(), move] {
            return [this, field = dealMines(setup, move.cell)] {
                if (field) return session_.supplyMines(*field);
                couldNotDeal_ = true;
                waiting_.clear();
            };
        });
    } else if (needsRuling(move, board)) {
        post([this, board, move] { return [this, ruling = rulingOn(move, board)] { ruling_ = ruling; }; });
    }
    return busy_;
}

bool Dealer::holdsBack(const Gesture& gesture) {
    if (!gesture.move || (waiting_.empty() && !startsWorkFor(gesture))) return false;
    waiting_.push_back(gesture);
    return true;
}

std::optional<Gesture> Dealer::takeDue(engine::Instant now) {
    if (waiting_.empty() || busy_ || (!ruling_ && startsWorkFor(waiting_.front()))) return std::nullopt;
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
