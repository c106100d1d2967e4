#include "game/minesweeper/view/screens/game/game_screen.hpp"

#include "game/minesweeper/view/screens/game/sounds.hpp"

namespace mines {
namespace {

constexpr engine::Millis kTimeToSeeTheEnd{1000};

}  // namespace

GameScreen::GameScreen(const Launch& launch, const ScreenContext& context)
    : context_(context),
      session_(launch, context.preferences, context.profile, context.log),
      assistant_(session_, context.log, context.wake),
      parFinder_(context.wake),
      menus_(menu(), *this, session_, assistant_, context),
      view_(
          context.theme, [this](Cell cell) { return tileAt(cell); }, context.log),
      zoomMemory_(context.preferences),
      paused_(!board().isUntouched()) {}

GameScreen::~GameScreen() {
    session_.saveNow(now());
    context_.profile.flush();  // its replies refer to our members
}

void GameScreen::zoom(Zoom change) {
    const int side = viewport().cellSide();
    view_.zoom(change);
    noteZoom(side);
}

void GameScreen::noteZoom(int sideBefore) {
    if (viewport().cellSide() == sideBefore || board().isOver()) return;
    zoomMemory_.noteZoom(viewport(), window_.pixelsPerPoint, now());
    fitting_.fixedSide = zoomMemory_.fixedSide(window_.pixelsPerPoint);  // the view has it already
}

void GameScreen::update(engine::Instant now) {
    if (const auto due = zoomMemory_.due(); due && (now >= *due || menu().isOpen())) zoomMemory_.saveNow();
    if (context_.trainer.update()) menu().refresh();
    if (context_.importer.update()) {
        if (!context_.importer.isBusy()) menus_.reloadGames();
        menu().refresh();
    }
    parFinder_.update();
    playByHand(input_.poll(now));
    assistant_.update();
    while (const auto gesture = boardShows() ? assistant_.takeDue(now) : std::nullopt) {
        play(*gesture);
        if (assistant_.isAutoPlaying()) view_.viewport().reveal(gesture->move->cell);
    }
    settle();
}

void GameScreen::presented() {
    session_.autosave(now());
    if (!firstFrame_) return;
    firstFrame_ = false;
    context_.profile.writeSettingsIfMissing({.welcome = settings().welcome});
    context_.themes.reportBrokenSheets();
}

engine::Schedule GameScreen::schedule() const {
    using engine::earliest;
    const auto play = earliest(input_.deadline(), boardShows() ? assistant_.nextDue() : std::nullopt);
    const auto tick = session_.game().clock().nextSecond(now());
    return {.stepping = effects_.isRunning(),
            .wakeAt = earliest(play, earliest(tick, earliest(session_.saveDue(), zoomMemory_.due())))};
}

void GameScreen::onShown(engine::Instant /*now*/) {
    inFront_ = true;
    view_.forgetLoggedPlace();
    menus_.reloadGames();
    settle();
}

void GameScreen::onHidden(engine::Instant /*now*/) {
    if (!leftForLesson_) pauseIfUnderWay();
    leftForLesson_ = false;
    inFront_ = false;
    settle();
}

void GameScreen::onExit(engine::Instant now) {
    session_.saveNow(now);
    zoomMemory_.saveNow();
    if (board().phase() == Phase::Lost) assistant_.finishThinking();  // for the verdict's line in the log
}

/// The player has looked away. A first click that is waiting for its mines would start the clock without them.
void GameScreen::pauseIfUnderWay() {
    if ((board().phase() == Phase::Playing || assistant_.isAboutToPlay()) && !menu().isOpen()) paused_ = true;
}

/// Brings everything that follows from the state in line with it, whatever changed that state.
void GameScreen::settle() {
    if (boardShows()) {
        session_.resume(now());
    } else {
        session_.pause(now());
        input_.cancel();
        view_.cancel();
    }
    if (menu().isOpen() || !inFront_) buttons_ = {};
    input_.setLeftClickChords(settings().leftClickChords);
    assistant_.update();
    if (Layout(window_.pixels, context_.shell.style().scale, parts()).board != fitting_) fitBoard();
    if (board().phase() == Phase::Won) {
        parFinder_.follow(*board().field());
    } else {
        parFinder_.forget();
    }
    revealWhatTheSolverPointsAt();
    if (inFront_) view_.logPlace();
}

void GameScreen::revealWhatTheSolverPointsAt() {
    std::optional<Cell> cell;
    if (const LossReview* loss = lossToShow(session_, assistant_); loss != nullptr && loss->better)
        cell = loss->better->cell;
    if (const Hint* hint = shownHint()) cell = hint->advice.cell;
    if (cell && cell != pointedOut_) view_.viewport().reveal(*cell);
    pointedOut_ = cell;
}

void GameScreen::playByHand(const Gesture& gesture) {
    if (gesture.move && assistant_.isAutoPlaying()) assistant_.toggleAutoPlay();
    if (!assistant_.holdsBack(gesture)) play(gesture);
}

void GameScreen::play(const Gesture& gesture) {
    const auto changed = session_.play(gesture, now());
    if (changed.empty()) return;
    context_.profile.dismissNotice();
    if (board().isOver()) {
        context_.trainer.catchUp();
        strayUntil_ = now() + kTimeToSeeTheEnd;
        boardAtEnd_ = viewport().boardArea().intersection(viewport().window());
    }
    for (const Cell cell : changed) {
        if (board().isOpen(cell)) view_.noteOpened(cell);
    }
    if (settings().animations) effects_.onMove(board(), *gesture.move, changed);
    if (settings().sound) context_.speaker.play(soundOf(board(), *gesture.move, changed.size()));
    assistant_.update();
}

void GameScreen::takeOver(const Replay& replay, int steps) {
    session_.takeOver(replay, steps, now());
    showNewBoard();
    fitBoard();
    settle();
}

void GameScreen::open(const SharedBoard& board) {
    session_.open(board, now());
    showNewBoard();
    fitBoard();
    if (const auto start = session_.game().knownStart()) view_.viewport().reveal(*start);
    settle();
}

/// The game has been replaced, or wound back.
void GameScreen::showNewBoard() {
    paused_ = false;
    why_.reset();
    effects_ = {};
    input_.cancel();
    menu().close();
    assistant_.update();
    if (viewport().boardSize() == board().size()) {
        view_.noteAllChanged();
    } else {
        fitBoard();
    }
}

void GameScreen::fitBoard() {
    input_.cancel();
    fitting_ = Layout(window_.pixels, context_.shell.style().scale, parts()).board;
    view_.fit(board().size(), fitting_, window_);
    if (const auto moves = session_.game().moves(); !moves.empty()) view_.viewport().centreOn(moves.back().move.cell);
}

}  // namespace mines
