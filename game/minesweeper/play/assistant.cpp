#include "game/minesweeper/play/assistant.hpp"

#include <cmath>
#include <utility>

#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {
namespace {

std::string logLineOf(const Verdict& verdict) {
    const auto chance = [&](double value) {
        return verdict.judgement == Judgement::Uncounted ? "unknown" : engine::fixed(std::round(100 * value) / 100, 2);
    };
    return engine::concat("verdict: risk=", chance(verdict.risk), " lowest_risk=", chance(verdict.lowestRisk),
                          " judgement=", nameOf(kJudgementNames, verdict.judgement),
                          " guessed_flags=", verdict.guessedFlags.size());
}

}  // namespace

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
    if (game_ != session_.gameId()) forgetGame();
    if (revision_ != session_.revision()) followBoard();
    worker_.deliver();
}

void Assistant::forgetGame() {
    game_ = session_.gameId();
    // Or the new game would be practice before it began.
    showOdds_ = false;
    autoPlaying_ = false;
    odds_.reset();
    accepted_.clear();
    plan_.clear();
    heldBack_.clear();
}

void Assistant::followBoard() {
    revision_ = session_.revision();
    ++question_;
    hint_.reset();
    loss_.reset();
    if (dealing_) heldBack_.clear();
    planning_ = false;
    dealing_ = false;
    couldNotDeal_ = false;
    if (session_.board().isOver()) autoPlaying_ = false;
    if (showsOdds()) askOdds();
    if (session_.board().phase() == Phase::Lost) askVerdict();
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
    session_.makePractice();
    autoPlaying_ = false;
    couldNotDeal_ = false;
    if (hint_) {
        if (hint_->isGuess()) return;  // that is the player's to make
        accepted_ = {hint_->advice};
        hint_.reset();
    } else if (session_.board().phase() == Phase::Ready || session_.game().knownStart()) {
        show(firstClickHint(session_.board(), session_.game().knownStart()));
    } else {
        ask([position = positionOf(session_.board()), near = focus()] { return findCellToOpen(position, near); },
            [this](std::optional<Hint> hint) {
                if (hint && !hint_) show(std::move(*hint));
            });
    }
}

void Assistant::show(Hint hint) {
    const Cell cell = hint.advice.cell;
    log_(engine::concat("hint: action=", hint.isGuess() ? "guess" : "open", " cell=", cell.x, ',', cell.y));
    hint_ = std::move(hint);
}

void Assistant::toggleOdds() {
    showOdds_ = !showOdds_;
    odds_.reset();
    if (!showOdds_) return;
    session_.makePractice();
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

/// Every loss is logged, even if the player has moved on by then.
void Assistant::askVerdict() {
    const Game& game = session_.game();
    worker_.post(
        [this, fatal = game.moves().back().move, before = game.boardBeforeLastMove(), asked = question_.load()] {
            worker_.reply([this, asked, loss = reviewLoss(fatal, before)] {
                log_(logLineOf(loss.verdict));
                if (asked == question_) loss_ = loss;
            });
        });
}

void Assistant::toggleAutoPlay() {
    autoPlaying_ = !autoPlaying_;
    plan_.clear();
    hint_.reset();
    if (autoPlaying_) session_.makePractice();
}

void Assistant::askPlan() {
    if (session_.board().phase() == Phase::Ready || session_.game().knownStart()) {
        plan_ = {firstClickHint(session_.board(), session_.game().knownStart()).advice};
    } else if (!planning_) {
        planning_ = true;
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
    if (dealing_) return true;
    dealing_ = true;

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
