#include "game/minesweeper/view/assistant.hpp"

#include <utility>

#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {

template <class Think, class Take>
void Assistant::ask(Think think, Take take) {
    worker_.post([this, think = std::move(think), take, asked = question_.load()] {
        if (asked != question_) return;
        worker_.reply([this, take, asked, answer = think()]() mutable {
            if (asked == question_) take(std::move(answer));
        });
    });
}

void Assistant::update() {
    if (std::exchange(game_, session_.gameId()) != game_) {
        showOdds_ = autoPlaying_ = false;  // or the new game would be practice before it began
        odds_.reset();
        accepted_.clear();
        plan_.clear();
        heldBack_.clear();
    }
    if (std::exchange(revision_, session_.revision()) != revision_) {
        ++question_;
        hint_.reset();
        verdict_.reset();
        if (dealing_) heldBack_.clear();
        planning_ = dealing_ = couldNotDeal_ = false;
        autoPlaying_ = autoPlaying_ && !session_.board().isOver();
        if (showsOdds()) askOdds();
        if (session_.board().phase() == Phase::Lost && !session_.game().lostOnFirstClick() &&
            !session_.game().knownStart())
            askVerdict();
    }
    worker_.deliver();
}

void Assistant::finishThinking() {
    update();
    worker_.drain();
    worker_.deliver();
}

Cell Assistant::focus() const {
    const auto moves = session_.game().moves();
    return moves.empty() ? Cell{} : moves.back().move.cell;
}

void Assistant::hintOrPlay() {
    session_.markAsPractice();
    autoPlaying_ = couldNotDeal_ = false;
    if (hint_) {
        accepted_ = {std::exchange(hint_, std::nullopt)->advice};
    } else if (session_.board().phase() == Phase::Ready || session_.game().knownStart()) {
        hint_ = firstClickHint(session_.board(), session_.game().knownStart());
    } else {
        ask([position = positionOf(session_.board()), near = focus()] { return findHint(position, near); },
            [this](std::optional<Hint> hint) { hint_ = std::move(hint); });
    }
}

void Assistant::toggleOdds() {
    showOdds_ = !showOdds_;
    odds_.reset();
    if (!showOdds_) return;
    session_.markAsPractice();
    askOdds();
}

void Assistant::askOdds() {
    const Board& board = session_.board();
    if (!board.field() && board.setup().rules.start != StartRule::Luck) {
        odds_ = {CountStatus::Exact, {board.size(), 0.0}};  // whichever is clicked first will be safe
        return;
    }
    const auto count = [position = positionOf(board)] {
        Counter counter;
        return oddsOf(position, counter);
    };
    ask(count, [this](Odds odds) { odds_ = std::move(odds); });
}

void Assistant::askVerdict() {
    const auto judge = [game = session_.game()] {
        const Board& board = game.board();
        std::vector<Cell> fatal;
        forEachPoint(board.size(), [&](Cell cell) {
            if (board.isOpen(cell) && board.field()->isMine(cell)) fatal.push_back(cell);
        });
        Game before = game;
        before.undo({});
        return judgeLoss(positionOf(before.board()), fatal);
    };
    ask(judge, [this](std::optional<Verdict> verdict) { verdict_ = verdict; });
}

void Assistant::toggleAutoPlay() {
    autoPlaying_ = !autoPlaying_;
    plan_.clear();
    hint_.reset();
    if (autoPlaying_) session_.markAsPractice();
}

void Assistant::askPlan() {
    if (session_.board().phase() == Phase::Ready || session_.game().knownStart()) {
        plan_ = {firstClickHint(session_.board(), session_.game().knownStart()).advice};
    } else if (!std::exchange(planning_, true)) {
        ask([position = positionOf(session_.board()), from = focus()] { return planFor(position, from); },
            [this](const std::vector<Advice>& plan) {
                plan_.assign(plan.begin(), plan.end());
                planning_ = false;
            });
    }
}

void Assistant::dismiss() {
    if (couldNotDeal_ || hint_) {
        couldNotDeal_ = false;
        hint_.reset();
    } else if (autoPlaying_) {
        toggleAutoPlay();
    } else if (showsOdds()) {
        toggleOdds();
    }
}

bool Assistant::holdsBack(const Gesture& gesture) {
    const Board& board = session_.board();
    if (!gesture.move) return false;
    const Cell first = gesture.move->cell;
    if (!dealing_ && !(board.needsMines() && gesture.move->action == Action::Open && board.canOpen(first)))
        return false;
    heldBack_.push_back(gesture);
    if (std::exchange(dealing_, true)) return true;

    couldNotDeal_ = false;
    ask([setup = board.setup(), first] { return dealMines(setup, first); },
        [this](std::optional<Minefield> field) {
            dealing_ = false;
            if (field) return session_.supplyMines(std::move(*field));
            couldNotDeal_ = true;
            autoPlaying_ = false;
            heldBack_.clear();
            accepted_.clear();
        });
    return true;
}

std::optional<Gesture> Assistant::follow(std::deque<Advice>& advice) const {
    for (; !advice.empty(); advice.pop_front()) {
        const auto move = nextMoveFor(advice.front(), session_.board());
        if (move) return move->action == Action::Mark ? markAt(move->cell) : digAt(move->cell, session_.board());
    }
    return std::nullopt;
}

std::optional<Gesture> Assistant::takeDue(engine::Instant now) {
    if (dealing_) return std::nullopt;
    if (!heldBack_.empty()) {
        const Gesture gesture = heldBack_.front();
        heldBack_.pop_front();
        return gesture;
    }
    if (const auto gesture = follow(accepted_)) return gesture;
    if (!autoPlaying_) return std::nullopt;

    if (!follow(plan_)) askPlan();
    if (plan_.empty() || now < nextMove_) return std::nullopt;
    // At high speed several moves share a frame, but time spent paused or thinking isn't made up for.
    nextMove_ =
        std::max(nextMove_, now - engine::Millis{17}) + engine::Duration{std::chrono::seconds{1}} / kSpeeds[speed_];
    return follow(plan_);
}

std::optional<engine::Instant> Assistant::nextDue() const {
    return autoPlaying_ && !dealing_ && !plan_.empty() ? std::optional(nextMove_) : std::nullopt;
}

}  // namespace mines
