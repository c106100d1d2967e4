#include "game/minesweeper/view/game/game_screen.hpp"

#include <algorithm>
#include <string>
#include <variant>

#include "game/minesweeper/view/game/sounds.hpp"
#include "game/minesweeper/view/menus/export_page.hpp"
#include "game/minesweeper/view/sharing/share_page.hpp"

namespace mines {
namespace {

constexpr engine::Millis kTimeToSeeTheEnd{1000};
constexpr engine::Millis kLongestGapInBurst{400};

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

void GameScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    const bool showed = boardShows();
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    const auto* focus = std::get_if<engine::FocusEvent>(&event);
    if (focus != nullptr && focus->focus == engine::Focus::Lost) pauseIfUnderWay();

    revealBarIfAskedFor(event);

    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        window_ = *resize;
        fitBoard();
    } else if (const auto command = key != nullptr ? commandFor(*key) : std::nullopt) {
        run(*command);
    } else if (!menu().isOpen() && !handleHud(event)) {
        if (paused_) {
            handlePause(event);
        } else {
            handleBoard(input_.withTouchMode(event, settings().touch));
        }
    }
    if (!showed && boardShows()) context_.shell.expectEcho();
    settle();
}

void GameScreen::onPad(const engine::PadEvent& event, engine::Instant now) {
    const bool press = event.edge == engine::Edge::Press;
    const bool justEnded = board().isOver() && now < strayUntil_;
    if (menu().isOpen()) {
        if (press && event.button == engine::PadButton::Start) menu().close();
    } else if (const auto command = commandFor(event, board().isOver())) {
        if (!justEnded) run(*command);
    } else if (paused_) {
        if (press && event.button == engine::PadButton::A) paused_ = false;
    } else if (press && event.button == engine::PadButton::B) {
        dismissExplanation();
    } else {
        playByHand(input_.pad(event, board(), now));
    }
    settle();
}

/// A finger has to lift first, or it would press a button that it couldn't see.
void GameScreen::revealBarIfAskedFor(const engine::Event& event) {
    if (!settings().quiet) return;
    const auto* motion = std::get_if<engine::MotionEvent>(&event);
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    const auto isOffBoard = [this](engine::Point at) {
        return at.y >= 0 && !layout().board.room.inset(-layout().scale(Layout::kMargin)).contains(at);
    };
    if (motion != nullptr) barRevealed_ = isOffBoard(motion->at);
    if (button != nullptr && button->edge == engine::Edge::Release) barRevealed_ = isOffBoard(button->at);
}

/// The result may come to lie where cells just were.
bool GameScreen::wasMeantForBoard(const engine::ButtonEvent& event) const {
    return now() < strayUntil_ && boardAtEnd_.contains(event.at);
}

/// Says whether the event belongs to a button, or to a hint's words.
bool GameScreen::handleHud(const engine::Event& event) {
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button == nullptr && !std::holds_alternative<engine::MotionEvent>(event) && !common::callsPressOff(event))
        return false;
    const bool stray = button != nullptr && wasMeantForBoard(*button);
    if (stray) strayUntil_ = std::max(strayUntil_, now() + kLongestGapInBurst);
    const Layout places = layout();
    const auto buttonAt = [&](engine::Point at) {
        const auto found = places.buttonAt(at);
        return found && found->ofResult && stray ? std::nullopt : found;
    };
    const bool wasOnButton = buttons_.pressed().has_value();
    const auto clicked = buttons_.handle(event, buttonAt);
    if (button == nullptr) return false;

    const bool wasOnCallout = pressIsOnCallout_;
    const auto words = callout();
    pressIsOnCallout_ = button->edge == engine::Edge::Press && words && words->box.contains(button->at);
    if (pressIsOnCallout_ || (button->edge == engine::Edge::Press && places.message.contains(button->at)))
        dismissExplanation();
    if (pressIsOnCallout_) context_.shell.expectEcho();

    const bool endsPressOnCallout = wasOnCallout && button->edge == engine::Edge::Release;
    if (!wasOnButton && !buttons_.pressed() && !pressIsOnCallout_ && !endsPressOnCallout) return false;
    input_.cancel();
    if (clicked && clicked->ofResult && clicked->command != Command::Why) context_.shell.expectEcho();
    if (clicked) run(clicked->command);
    return true;
}

void GameScreen::handlePause(const engine::Event& event) {
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (button != nullptr && button->edge == engine::Edge::Release && layout().board.room.contains(button->at))
        paused_ = false;
    if (key != nullptr && (key->key == SDLK_SPACE || key->key == SDLK_RETURN)) paused_ = false;
}

void GameScreen::handleBoard(const engine::Event& event) {
    const int side = viewport().cellSide();
    const bool navigates = view_.handle(event);
    noteZoom(side);
    if (navigates) {
        input_.cancel();
    } else {
        playByHand(input_.handle(event, board(), now()));
    }
    const auto* motion = std::get_if<engine::MotionEvent>(&event);
    if (motion != nullptr && motion->at != engine::MotionEvent::kOutside)
        session_.followPointer(viewport().placeAt(motion->at, PointerSample::kUnitsPerCell), now());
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

bool GameScreen::canRun(Command command) const {
    switch (command) {
        case Command::Undo: return session_.canUndo();
        case Command::Retry: return board().field().has_value();
        case Command::Pause:
        case Command::Hint:
        case Command::Odds:
        case Command::AutoPlay: return !board().isOver();
        case Command::Replay:
        case Command::Details: return session_.result().has_value();
        case Command::AskGuess: return board().setup().rules.guessing != Guessing::Luck && !board().isOver();
        case Command::Lesson: return shownLesson().has_value();
        case Command::Tutorial: return settings().welcome;
        case Command::Why: {
            const LossReview* loss = lossToShow(session_, assistant_);
            return loss != nullptr && loss->proof;
        }
        default: return true;
    }
}

void GameScreen::run(Command command) {
    if (!canRun(command)) return;
    switch (command) {
        case Command::Restart: session_.restart(now()); return showNewBoard();
        case Command::Retry: session_.retry(now()); return showNewBoard();
        case Command::Undo:
            if (assistant_.isAutoPlaying()) assistant_.toggleAutoPlay();
            session_.undo(now());
            return showNewBoard();
        case Command::Beginner: return startLevel(kBeginner);
        case Command::Intermediate: return startLevel(kIntermediate);
        case Command::Expert: return startLevel(kExpert);
        case Command::ChooseGame: return openMenu(&Menus::openLevels);
        case Command::Menu: return openMenu(&Menus::openMain);
        case Command::Statistics: return openMenu(&Menus::openStatistics);
        case Command::Help: return openMenu(&Menus::openHelp);
        case Command::Daily: return openMenu(&Menus::openDaily);
        case Command::OpenBoard: return openMenu(&Menus::openBoardPage);
        case Command::Share: return shareBoard();
        case Command::Paste: return pasteBoard(context_);
        case Command::Pause: paused_ = boardShows(); return menu().close();
        case Command::SwitchTool: return input_.setTool(input_.tool() == Tool::Dig ? Tool::Flag : Tool::Dig);
        case Command::Dig: return input_.setTool(Tool::Dig);
        case Command::Flag: return input_.setTool(Tool::Flag);
        case Command::ZoomIn: return zoom(Zoom::In);
        case Command::ZoomOut: return zoom(Zoom::Out);
        case Command::Why: return toggleWhy();
        case Command::AskGuess: return assist(&Assistant::toggleOutlook);
        case Command::Lesson: leftForLesson_ = true; return context_.navigation.learn(*shownLesson());
        case Command::Tutorial: endWelcome(); return context_.navigation.beginTutorial();
        case Command::DismissWelcome: return endWelcome();
        case Command::Details: resultOpened_ = !resultOpened_; return context_.shell.expectEcho();
        case Command::Hint: return assist(&Assistant::hintOrPlay);
        case Command::Replay: return watchReplay();
        case Command::Odds: return assist(&Assistant::toggleOdds);
        case Command::AutoPlay: return assist(&Assistant::toggleAutoPlay);
        case Command::Slower: return assistant_.setSpeed(assistant_.speed() - 1);
        case Command::Faster: return assistant_.setSpeed(assistant_.speed() + 1);
        case Command::Fullscreen: return context_.shell.toggleFullscreen();
        case Command::Quit: return context_.shell.quit();
    }
}

void GameScreen::changeRules(const Rules& rules) {
    if (rules == settings().rules) return;
    context_.preferences.edit([&](Settings& edited) { edited.rules = rules; });
    session_.adoptRules(now());
    if (viewport().boardSize() != board().size()) fitBoard();
}

void GameScreen::choose(const Category& category) {
    session_.choose(category, now());
    showNewBoard();
}

void GameScreen::playBy(BoardSpec board, const Rules& rules) {
    context_.profile.changeSettings({}, {board, rules});  // even where the command line had them already
    changeRules(rules);
    choose(Category::of({board, rules}));
}

void GameScreen::endWelcome() {
    context_.preferences.edit([](Settings& edited) { edited.welcome = false; });
}

void GameScreen::toggleWhy() {
    menu().close();
    effects_ = {};
    if (why_) {
        why_.reset();
    } else {
        why_ = session_.game().boardBeforeLastMove();
    }
}

void GameScreen::dismissExplanation() {
    why_.reset();
    assistant_.dismiss();
}

void GameScreen::assist(void (Assistant::*action)()) {
    paused_ = false;
    menu().close();
    (assistant_.*action)();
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

void GameScreen::watchReplay() {
    const Result& result = *session_.result();
    context_.navigation.watch(
        {session_.replay(), exportNameOf(result.record), result.kept ? std::optional(result.record) : std::nullopt});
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

void GameScreen::shareBoard() {
    const auto shared = session_.share();
    if (!shared) return context_.profile.interrupt(tr("Open a cell first: no board could be dealt from the middle."));
    const bool hasTime = board().phase() == Phase::Won && !session_.isPractice();
    menu().close();
    share(menu(), *shared, hasTime ? std::optional(session_.result()->record.time) : std::nullopt, context_);
}

void GameScreen::startLevel(BoardSpec level) {
    if (menus_.selectsLevel(level)) return;
    const Category category = Category::of({level, settings().rules});
    const bool isInPlay = GameKind{category} == GameKind::of(board().setup()) && !board().isOver();
    choose(category);
    if (isInPlay) run(Command::Restart);  // as the key of a level always has
}

void GameScreen::openMenu(void (Menus::*page)()) {
    menu().close();
    (menus_.*page)();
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
