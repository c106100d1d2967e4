#include "game/minesweeper/play/game_in_play.hpp"

namespace mines {

GameInPlay::~GameInPlay() {
    session_.saveNow(now_());
}

GameInPlay::GameInPlay(const Launch& launch, Preferences& preferences, Profile& profile, Listener& listener, Clock now,
                       const engine::Log& log, engine::Callback<void()> wake)
    : preferences_(preferences),
      listener_(listener),
      now_(std::move(now)),
      session_(launch, preferences, profile, log),
      assistant_(session_, log, std::move(wake)),
      guard_(session_, profile.library()),
      paused_(!board().isUntouched()) {
    assistant_.update();
}

void GameInPlay::play(const Gesture& gesture) {
    if (gesture.move && assistant_.isAutoPlaying()) assistant_.toggleAutoPlay();
    if (!assistant_.holdsBack(gesture)) playAtOnce(gesture);
}

void GameInPlay::playAtOnce(const Gesture& gesture) {
    const auto changed = session_.play(gesture, now_());
    if (changed.empty()) return;
    listener_.onMove(*gesture.move, changed);
    assistant_.update();
}

void GameInPlay::update() {
    session_.update();
    assistant_.update();
    if (preferences_.get().counters && board().isOver()) assistant_.askPar();
    while (const auto gesture = isLive() ? assistant_.takeDue(now_()) : std::nullopt) playAtOnce(*gesture);
}

std::optional<engine::Instant> GameInPlay::nextDue() const {
    const auto timed = engine::earliest(session_.game().clock().nextSecond(now_()), session_.saveDue());
    return engine::earliest(timed, isLive() ? assistant_.nextDue() : std::nullopt);
}

void GameInPlay::finish() {
    session_.saveNow(now_());
    if (board().phase() == Phase::Lost) assistant_.finishThinking();  // for the verdict's line in the log
}

void GameInPlay::beginNewBoard() {
    guard_.decline();
    why_.reset();
    setPaused(false);
    assistant_.update();
    listener_.onNewBoard();
}

void GameInPlay::restart() {
    session_.restart(now_());
    beginNewBoard();
}

void GameInPlay::retry() {
    session_.retry(now_());
    beginNewBoard();
}

void GameInPlay::undo() {
    if (assistant_.isAutoPlaying()) assistant_.toggleAutoPlay();
    session_.undo(now_());
    beginNewBoard();
}

void GameInPlay::choose(const Category& category) {
    session_.choose(category, now_());
    beginNewBoard();
}

void GameInPlay::open(const SharedBoard& shared) {
    session_.open(shared, now_());
    beginNewBoard();
}

void GameInPlay::takeOver(const Replay& replay, int steps) {
    session_.takeOver(replay, steps, now_());
    beginNewBoard();
}

std::optional<SharedBoard> GameInPlay::share() {
    auto shared = session_.share();
    assistant_.update();
    return shared;
}

Duel GameInPlay::duel() const {
    const bool isReply = board().isOver() && session_.hasChallengeToWin();
    Duel duel;
    if (isReply) duel.theirs = session_.challenge()->time;
    if (board().phase() == Phase::Won && (isReply || !session_.isPractice()))
        duel.mine = session_.result()->record.time;
    return duel;
}

bool GameInPlay::wouldBeHelpedBy(const Position& position) const {
    return session_.isAtStake() && showsSameNumbers(position, positionOf(board()));
}

void GameInPlay::startLevel(BoardSpec level) {
    const Category category = Category::of({level, preferences_.get().rules});
    const bool isInPlay = GameKind{category} == GameKind::of(board().setup()) && !board().isOver();
    const GameId before = session_.gameId();
    choose(category);
    if (isInPlay && session_.gameId() == before) restart();
}

void GameInPlay::changeRules(const Rules& rules) {
    if (rules == preferences_.get().rules) return;
    preferences_.set(&Settings::rules, rules);
    session_.adoptRules(now_());
    assistant_.update();
}

void GameInPlay::setPaused(bool paused) {
    paused_ = paused;
    if (isLive()) {
        session_.resume(now_());
    } else {
        session_.pause(now_());
    }
}

void GameInPlay::setWatched(bool watched) {
    watched_ = watched;
    setPaused(paused_);
}

void GameInPlay::pauseIfUnderWay() {
    // A first click that is waiting for its mines would start the clock without the player.
    if (watched_ && (board().phase() == Phase::Playing || assistant_.isAboutToPlay())) setPaused(true);
}

void GameInPlay::askFor(Help help) {
    if (!guard_.allows(help)) return;
    if (help == Help::Undo) return undo();
    if (help == Help::SameBoard) return retry();
    if (help == Help::Analysis) {
        if (!board().isOver()) session_.makePractice();
        return listener_.onAnalysis(lastPositionOf(session_.game()));
    }
    if (board().isOver()) return;
    setPaused(false);
    if (help == Help::Hint) assistant_.hintOrPlay();
    if (help == Help::Odds) assistant_.toggleOdds();
    if (help == Help::AutoPlay) assistant_.toggleAutoPlay();
}

void GameInPlay::toggleOutlook() {
    setPaused(false);
    assistant_.toggleOutlook();
}

void GameInPlay::toggleWhy() {
    why_ = why_ ? std::nullopt : std::optional(session_.game().boardBeforeLastMove());
}

void GameInPlay::dismissExplanation() {
    why_.reset();
    assistant_.dismiss();
}

const LossReview* GameInPlay::loss() const {
    const auto& loss = assistant_.loss();
    const bool blind = session_.game().lostOnFirstClick() && !session_.game().knownStart();
    return loss && !blind && loss->verdict.judgement != Judgement::Uncounted ? &*loss : nullptr;
}

const Hint* GameInPlay::hint() const {
    if (why_ && loss() != nullptr && loss()->proof) return &*loss()->proof;
    return assistant_.hint() && !paused_ ? &*assistant_.hint() : nullptr;
}

std::optional<Cell> GameInPlay::pointedOut() const {
    if (hint() != nullptr) return hint()->advice.cell;
    return loss() != nullptr && loss()->better ? std::optional(loss()->better->cell) : std::nullopt;
}

}  // namespace mines
