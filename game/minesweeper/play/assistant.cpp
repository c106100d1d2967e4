#include "game/minesweeper/play/assistant.hpp"

#include <cmath>
#include <utility>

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

Assistant::Assistant(Session& session, engine::Log log, engine::Callback<void()> wake)
    : session_(session), log_(std::move(log)), dealer_(session, log_, wake), worker_(std::move(wake)) {}

void Assistant::update() {
    if (game_ != session_.gameId()) forgetGame();
    if (revision_ != session_.revision()) followBoard();
    takeAnswers();
    const bool wasWaiting = dealer_.hasWaiting();
    dealer_.update();
    if (wasWaiting && dealer_.couldNotDeal()) {
        autoPlaying_ = false;
        accepted_.clear();
    }
}

void Assistant::takeAnswers() {
    if (auto hint = asked_.hint.take(); hint && *hint && !hint_) show(std::move(**hint));
    asked_.outlook.takeInto(outlook_);
    asked_.odds.takeInto(odds_);
    asked_.par.takeInto(par_);
    if (const auto plan = asked_.plan.take()) plan_.assign(plan->begin(), plan->end());
    while (auto loss = verdicts_.empty() ? std::nullopt : verdicts_.front().loss.take()) {
        log_(logLineOf(loss->verdict));
        if (verdicts_.front().revision == revision_) loss_ = std::move(loss);
        verdicts_.pop_front();
    }
}

void Assistant::forgetGame() {
    game_ = session_.gameId();
    // Or the new game would be practice before it began.
    showOdds_ = false;
    autoPlaying_ = false;
    odds_.reset();
    accepted_.clear();
    plan_.clear();
}

void Assistant::followBoard() {
    revision_ = session_.revision();
    asked_ = {};
    hint_.reset();
    loss_.reset();
    outlook_.reset();
    par_.reset();
    if (session_.board().isOver()) autoPlaying_ = false;
    if (showsOdds()) askOdds();
    const Game& game = session_.game();
    if (game.board().phase() == Phase::Lost) {
        const auto review = [fatal = game.moves().back().move, before = game.boardBeforeLastMove(),
                             start = game.log().start] { return reviewLoss(fatal, before, start); };
        verdicts_.push_back({revision_, worker_.ask(review)});
    }
}

void Assistant::askPar() {
    if (par_ || asked_.par.isPending()) return;
    asked_.par =
        worker_.ask([field = *session_.board().field()](const std::stop_token& stop) { return parOf(field, stop); });
}

void Assistant::finishThinking() {
    update();
    worker_.drain();
    dealer_.finishThinking();
    update();
}

Cell Assistant::focus() const {
    const auto moves = session_.game().moves();
    return moves.empty() ? Cell{} : moves.back().move.cell;
}

void Assistant::hintOrPlay() {
    session_.makePractice();
    autoPlaying_ = false;
    outlook_.reset();
    dealer_.dismissFailure();
    if (hint_) {
        if (hint_->isGuess()) return;  // that is the player's to make
        accepted_ = {hint_->advice};
        hint_.reset();
    } else if (session_.board().phase() == Phase::Ready || session_.game().knownStart()) {
        show(firstClickHint(session_.board(), session_.game().knownStart()));
    } else {
        asked_.hint = worker_.ask(
            [position = positionOf(session_.board()), near = focus()] { return findCellToOpen(position, near); });
    }
}

void Assistant::show(Hint hint) {
    const Cell cell = hint.advice.cell;
    log_(engine::concat("hint: action=", hint.isGuess() ? "guess" : "open", " cell=", cell.x, ',', cell.y));
    hint_ = std::move(hint);
}

void Assistant::toggleOutlook() {
    if (outlook_) return outlook_.reset();
    hint_.reset();
    asked_.outlook = worker_.ask([position = positionOf(session_.board())] { return outlookIn(position); });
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
    if (!board.field() && board.setup().rules.firstClickIsSafe()) {
        odds_ = {CountStatus::Exact, {board.size(), 0.0}};  // whichever is clicked first will be safe
        return;
    }
    asked_.odds = worker_.ask([position = positionOf(board)] {
        Counter counter;
        return oddsOf(position, counter);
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
    } else if (!asked_.plan.isPending()) {
        asked_.plan =
            worker_.ask([position = positionOf(session_.board()), from = focus()] { return planFor(position, from); });
    }
}

void Assistant::dismiss() {
    if (dealer_.couldNotDeal() || hint_ || outlook_) {
        dealer_.dismissFailure();
        outlook_.reset();
        hint_.reset();
    } else if (autoPlaying_) {
        toggleAutoPlay();
    } else if (showsOdds()) {
        toggleOdds();
    }
}

std::optional<Gesture> Assistant::follow(std::deque<Advice>& advice) const {
    for (; !advice.empty(); advice.pop_front()) {
        const auto move = nextMoveFor(advice.front(), session_.board());
        if (move) return move->action == Action::Mark ? markAt(move->cell) : digAt(move->cell, session_.board());
    }
    return std::nullopt;
}

std::optional<Gesture> Assistant::takeDue(engine::Instant now) {
    if (dealer_.hasWaiting()) return dealer_.takeDue(now);
    const auto gesture = ownGesture(now);
    return gesture && dealer_.holdsBack(*gesture) ? std::nullopt : gesture;
}

std::optional<Gesture> Assistant::ownGesture(engine::Instant now) {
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
    return autoPlaying_ && !dealer_.hasWaiting() && !plan_.empty() ? std::optional(nextMove_) : std::nullopt;
}

}  // namespace mines
