#include "game/minesweeper/play/session.hpp"

#include "game/common/program.hpp"
#include "game/minesweeper/play/take_over.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {

Session::Session(const Launch& launch, Preferences& preferences, Profile& profile, engine::Log log)
    : preferences_(preferences),
      log_(std::move(log)),
      autosaver_(profile),
      scorekeeper_(profile),
      seedMayRecur_(launch.seed.has_value()),
      seed_(launch.seed ? *launch.seed : common::freshSeed()),
      current_(deal(seed_)) {
    const auto saved = launch.resume ? autosaver_.restore() : std::nullopt;
    begin(saved.value_or(current_));
    if (!saved) return;
    seedMayRecur_ = true;
    log_("game: restored");
}

Attempt Session::deal(Seed seed) const {
    const Settings& settings = preferences_.get();
    return {common::freshSeed(), Game(GameLog{{settings.board, settings.rules, seed}})};
}

void Session::begin(Attempt attempt) {
    current_ = std::move(attempt);
    choice_ = Category::of({preferences_.get().board, preferences_.get().rules});
    borrowed_ = false;
    startRing_ = StartRing::Retry;
    pointer_ = {};
    ++revision_;
    scorekeeper_.show(current_);
    const auto& [spec, rules, seed] = board().setup();
    std::string line =
        engine::concat("setup: board=", notationOf(spec), " start=", nameOf(kStartNames, rules.start), " seed=", seed);
    if (rules.grade) line += engine::concat(" grade=", nameOf(kGradeNames, *rules.grade));
    if (rules.guessing != Guessing::Luck) line += engine::concat(" guessing=", nameOf(kGuessingNames, rules.guessing));
    log_(line);
}

void Session::replace(Attempt next, engine::Instant now) {
    pause(now);
    // An untouched game isn't worth going back to: pressing R twice must not lose the one before.
    if (!game().moves().empty() && !borrowed_) {
        previous_ = std::move(current_);
        cameFrom_.reset();
        previousChoice_ = choice_;
    }
    begin(std::move(next));
    autosaver_.noteChange();
}

void Session::restart(engine::Instant now) {
    if (cameFrom_ && startRing_ != StartRing::Retry && board().isOver() && goBack(now)) return;
    const auto parked = dayOfDaily(board().setup()) && !current_.practice && attemptToSave() == &current_
                            ? parkUnfinished(now)
                            : std::nullopt;
    leaveFor(deal(++seed_), parked, now);
}

void Session::retry(engine::Instant now) {
    if (game().log().start && game().moves().empty()) return;
    replace({.id = common::freshSeed(), .game = game().retried(), .practice = board().field().has_value()}, now);
}

void Session::takeOver(const Replay& replay, int steps, engine::Instant now) {
    pause(now);
    if (const Attempt* unfinished = attemptToSave()) autosaver_.setAside(*unfinished, now);
    previous_.reset();
    cameFrom_.reset();
    begin(attemptFrom(replay, steps));
    borrowed_ = true;
    autosaver_.noteChange();
}

void Session::chooseInSettings(const Category& category) {
    preferences_.edit([&](Settings& settings) {
        settings.board = category.board;
        settings.rules = category.rulesWith(settings.rules.marks());
    });
}

std::optional<GameKind> Session::parkUnfinished(engine::Instant now) {
    pause(now);
    const Attempt* unfinished = attemptToSave();
    if (unfinished == nullptr) return std::nullopt;
    const GameKind kind = GameKind::of(unfinished->game.board().setup());
    scorekeeper_.resumeStreak(*unfinished);
    autosaver_.park(*unfinished, now);
    if (unfinished == &current_) current_ = deal(seed_);  // so that it isn't taken for a restarted game too
    previous_.reset();
    return kind;
}

/// Says whether there was a game of that kind in progress.
bool Session::takeUp(const GameKind& kind, engine::Instant now) {
    auto waiting = autosaver_.unpark(kind);
    if (!waiting) return false;
    previous_.reset();
    cameFrom_.reset();
    begin(std::move(*waiting));
    current_.game.changeRules(preferences_.get().rules.marks(), now);
    autosaver_.noteChange();  // which also makes it the newest save
    log_("game: restored");
    return true;
}

void Session::leaveFor(Attempt next, std::optional<GameKind> parked, engine::Instant now) {
    replace(std::move(next), now);
    if (parked) cameFrom_ = parked;
}

void Session::choose(const Category& category, engine::Instant now) {
    chooseInSettings(category);
    if (GameKind{category} == GameKind::of(board().setup())) {
        if (board().isOver()) restart(now);
        return;
    }
    const auto parked = parkUnfinished(now);
    if (!takeUp({category}, now)) leaveFor(deal(++seed_), parked, now);
}

void Session::open(const SharedBoard& shared, engine::Instant now) {
    if (board().phase() == Phase::Playing && !isPractice() && game().log().field == shared.field) return;
    const GameKind kind = GameKind::of(shared.setup);
    const auto parked = parkUnfinished(now);
    if (kind.day && takeUp(kind, now)) return;
    Attempt attempt = attemptOn(shared, preferences_.get().rules);
    if (!attempt.practice && scorekeeper_.hasSeen(shared.setup)) attempt.practice = true;
    leaveFor(std::move(attempt), parked, now);
    startRing_ = shared.start ? StartRing::Given : StartRing::Offered;
}

std::optional<SharedBoard> Session::share() {
    if (!board().field()) {
        GameLog log = game().log();
        const Cell middle = engine::Rect::of({}, board().size()).centre();
        log.field = dealMines(log.setup, middle);
        if (!log.field) return std::nullopt;
        if (log.setup.rules.firstClickIsSafe()) log.start = middle;
        // A new id, since a save that has been begun has no place for the start.
        current_.id = common::freshSeed();
        current_.game = Game(std::move(log));
        startRing_ = StartRing::Given;
        ++revision_;
        autosaver_.noteChange();
    } else if (board().phase() == Phase::Playing) {
        scorekeeper_.noteSeen(current_);  // its code may come back
    }
    seedMayRecur_ = true;
    return sharedBoardOf(game());
}

void Session::adoptRules(engine::Instant now) {
    const MarkRules rules = preferences_.get().rules.marks();
    if (board().isUntouched() && !board().field()) begin(deal(board().setup().seed));
    current_.game.changeRules(rules, now);
    if (previous_) previous_->game.changeRules(rules, now);
    autosaver_.noteChange();
}

std::span<const Cell> Session::play(const Gesture& gesture, engine::Instant now) {
    // A slip on the way to the ring mustn't cost the one attempt that counts.
    const auto start = isPractice() || board().phase() != Phase::Ready ? std::nullopt : game().log().start;
    if (start && gesture.move && gesture.move->action == Action::Open && gesture.move->cell != start) return {};
    const bool wasReady = board().phase() == Phase::Ready;
    const std::size_t stepsBefore = game().log().steps.size();
    const auto changed = current_.game.play(gesture, now);
    if (game().log().steps.size() == stepsBefore) return changed;
    if (gesture.move) pointer_.click(current_.path, gesture.move->cell, game().log().steps.back().at);
    autosaver_.noteChange();
    if (changed.empty()) return changed;

    ++revision_;
    borrowed_ = false;
    if (previous_) scorekeeper_.endStreak(*previous_);  // the restart was meant
    if (wasReady && board().phase() != Phase::Ready) noteStart();
    if (board().isOver()) finish(now);
    return changed;
}

void Session::noteStart() {
    log_("game: started");
    // What a retry shows of the board is known if the earlier game is brought back.
    if (previous_ && previous_->game.log().field == game().log().field) previous_->practice = true;
    if ((seedMayRecur_ || game().log().start) && !board().isOver()) scorekeeper_.noteSeen(current_);
}

void Session::finish(engine::Instant now) {
    const Result& result = scorekeeper_.finish(current_);
    if (result.kept) autosaver_.keepAsReplay(current_, result.record.date);
    saveNow(now);
    log_(board().phase() == Phase::Won ? "game: won" : "game: lost");
}

void Session::followPointer(engine::Point place, engine::Instant now) {
    if (game().clock().isRunning()) pointer_.move(current_.path, {game().clock().elapsed(now), place});
}

void Session::makePractice() {
    if (current_.practice) return;
    scorekeeper_.endStreak(current_);
    autosaver_.noteChange();
    current_.practice = true;
}

void Session::undo(engine::Instant now) {
    if (!canUndo()) return;
    autosaver_.noteChange();
    if (game().moves().empty() && previous_) return undoRestart();
    if (game().moves().empty()) {
        goBack(now);
        return;
    }
    makePractice();
    current_.game.undo(now);
    ++revision_;
    scorekeeper_.show(current_);
}

void Session::undoRestart() {
    chooseInSettings(previousChoice_);  // if it was a change of level that restarted the game
    scorekeeper_.resumeStreak(*previous_);
    begin(std::move(*previous_));
    previous_.reset();
}

/// To the game that was parked for this one. Says whether it was still there.
bool Session::goBack(engine::Instant now) {
    const GameKind kind = *cameFrom_;
    cameFrom_.reset();
    if (!kind.day) chooseInSettings(kind.category);
    return takeUp(kind, now);
}

void Session::pause(engine::Instant now) {
    if (game().clock().isRunning()) autosaver_.noteChange();
    current_.game.pause(now);
}

const Attempt* Session::attemptToSave() const {
    if (borrowed_) return nullptr;
    // Until the new game has a move, the restart may have been an accident.
    const Attempt& attempt = game().moves().empty() && previous_ ? *previous_ : current_;
    return attempt.game.board().isOver() || attempt.game.board().isUntouched() ? nullptr : &attempt;
}

}  // namespace mines
