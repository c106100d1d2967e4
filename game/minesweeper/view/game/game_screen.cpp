#include "game/minesweeper/view/game/game_screen.hpp"

#include <string>
#include <variant>

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/game/sounds.hpp"
#include "game/minesweeper/view/game/status.hpp"

namespace mines {

GameScreen::GameScreen(const Launch& launch, const ScreenContext& context)
    : context_(context),
      session_(launch, context.preferences, context.profile, context.log),
      assistant_(session_, context.log, context.wake),
      menus_(menu(), *this, session_, assistant_, context),
      view_(
          context.theme, [this](Cell cell) { return tileAt(cell); }, context.log),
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

    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        window_ = *resize;
        fitBoard();
    } else if (const auto command = key != nullptr ? commandFor(*key) : std::nullopt) {
        run(*command);
    } else if (!menu().isOpen() && !handleHud(event)) {
        if (paused_) {
            handlePause(event);
        } else {
            handleBoard(withTouchMode(event));
        }
    }
    if (!showed && boardShows()) context_.shell.expectEcho();
    settle();
}

/// Says whether the event belongs to a button.
bool GameScreen::handleHud(const engine::Event& event) {
    const Layout places = layout();
    const bool wasOnButton = buttons_.pressed().has_value();
    const auto clicked = buttons_.handle(event, [&](engine::Point at) { return places.buttonAt(at); });
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button == nullptr) return false;
    if (button->device == engine::Device::Finger) fingerSeen_ = true;
    if (button->edge == engine::Edge::Press && places.message.contains(button->at)) assistant_.dismiss();
    if (!wasOnButton && !buttons_.pressed()) return false;
    input_.cancel();
    if (clicked) run(clicked->command);
    return true;
}

void GameScreen::handlePause(const engine::Event& event) {
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (button != nullptr && button->edge == engine::Edge::Release && layout().board.contains(button->at))
        paused_ = false;
    if (key != nullptr && (key->key == SDLK_SPACE || key->key == SDLK_RETURN)) paused_ = false;
}

engine::Event GameScreen::withTouchMode(engine::Event event) {
    auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button != nullptr && settings().touch && button->button == engine::MouseButton::Left)
        button->device = engine::Device::Finger;
    return event;
}

void GameScreen::handleBoard(const engine::Event& event) {
    if (view_.handle(event)) {
        input_.cancel();
    } else {
        playByHand(input_.handle(event, board(), now()));
    }
    const auto* motion = std::get_if<engine::MotionEvent>(&event);
    if (motion != nullptr && motion->at != engine::MotionEvent::kOutside)
        session_.followPointer(viewport().placeAt(motion->at, PointerSample::kUnitsPerCell), now());
}

void GameScreen::update(engine::Instant now) {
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
    context_.profile.writeSettingsIfMissing();
    context_.themes.reportBrokenSheets();
}

engine::Schedule GameScreen::schedule() const {
    using engine::earliest;
    const auto play = earliest(input_.deadline(), boardShows() ? assistant_.nextDue() : std::nullopt);
    const auto tick = session_.game().clock().nextSecond(now());
    return {.stepping = effects_.isRunning(), .wakeAt = earliest(play, earliest(tick, session_.saveDue()))};
}

void GameScreen::onShown(engine::Instant /*now*/) {
    inFront_ = true;
    view_.forgetLoggedPlace();
    menus_.reloadReplays();
    settle();
}

void GameScreen::onHidden(engine::Instant /*now*/) {
    pauseIfUnderWay();
    inFront_ = false;
    settle();
}

void GameScreen::onExit(engine::Instant now) {
    session_.saveNow(now);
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
    assistant_.update();
    revealWhatTheSolverPointsAt();
    if (inFront_) view_.logPlace();
}

void GameScreen::revealWhatTheSolverPointsAt() {
    std::optional<Cell> cell;
    if (const LossReview* loss = lossToShow(session_, assistant_); loss != nullptr && loss->better)
        cell = loss->better->cell;
    if (assistant_.hint()) cell = assistant_.hint()->advice.cell;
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
        case Command::Replay: return session_.result().has_value();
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
        case Command::Pause: paused_ = boardShows(); return menu().close();
        case Command::SwitchTool: return input_.switchTool();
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
    session_.adoptRules();
    if (viewport().boardSize() != board().size()) fitBoard();
}

void GameScreen::assist(void (Assistant::*action)()) {
    paused_ = false;
    menu().close();
    (assistant_.*action)();
}

void GameScreen::playByHand(const Gesture& gesture) {
    if (gesture.move && assistant_.isAutoPlaying()) assistant_.toggleAutoPlay();
    play(gesture);
}

void GameScreen::play(const Gesture& gesture) {
    if (assistant_.holdsBack(gesture)) return;
    const auto changed = session_.play(gesture, now());
    if (changed.empty()) return;
    context_.profile.dismissNotice();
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

void GameScreen::startLevel(BoardSpec level) {
    context_.preferences.edit([&](Settings& edited) { edited.board = level; });
    run(Command::Restart);
}

void GameScreen::openMenu(void (Menus::*page)()) {
    menu().close();
    (menus_.*page)();
}

/// The game has been replaced, or wound back.
void GameScreen::showNewBoard() {
    paused_ = false;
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
    view_.fit(board().size(), Layout(window_.pixels, {}).board, window_);
    if (const auto moves = session_.game().moves(); !moves.empty()) view_.viewport().centreOn(moves.back().move.cell);
}

Layout GameScreen::layout() const {
    return {window_.pixels,
            {.message = statusOf(session_, assistant_, viewport()).has_value(),
             .toolSwitch = fingerSeen_ || settings().touch,
             .notice = context_.shell.showsNotice(),
             .unsavedSign = context_.shell.showsUnsavedSign(),
             .replay = board().isOver()}};
}

Hud GameScreen::hud() const {
    Face face = input_.pointing(board()).pressing == Pressing::Nothing ? Face::Smiling : Face::Tense;
    if (board().isOver()) face = board().phase() == Phase::Won ? Face::Cool : Face::Dead;
    const std::string level = titleOf(board().setup().board);
    const StartRule start = board().setup().rules.start;
    const bool practice = session_.isPractice();
    Hud hud{.game = common::facts({level, practice ? tr("Practice") : titleOf(start)}),
            .shortGame = common::facts({level, practice ? tr("Practice") : shortTitleOf(start)}),
            .minesLeft = board().minesLeft(),
            .clock = clockText(session_.game().clock().elapsed(now()),
                               board().isOver() ? Precision::Hundredths : Precision::Seconds),
            .face = paused_ ? Face::Asleep : face,
            .status = statusOf(session_, assistant_, viewport()),
            .tool = input_.tool()};
    for (const HudButton& button : layout().buttons) {
        if (!canRun(button.command)) hud.unavailable.push_back(button.command);
    }
    return hud;
}

Tile GameScreen::tileAt(Cell cell) const {
    return tileFor(board(), cell, input_.pointing(board()), effects_);
}

Overlays GameScreen::overlays() const {
    const common::Palette& palette = context_.theme.palette();
    Overlays overlays{.effects = &effects_};
    const Pointing pointing = input_.pointing(board());
    if (pointing.cell && pointing.pressing == Pressing::Nothing && !board().isOpen(*pointing.cell))
        overlays.hovered = pointing.cell;
    if (assistant_.showsOdds() && assistant_.odds()) overlays.odds = &*assistant_.odds();
    if (assistant_.hint()) overlays.hint = &*assistant_.hint();
    if (const LossReview* loss = lossToShow(session_, assistant_); loss != nullptr && loss->better)
        overlays.rings.push_back({loss->better->cell, palette.good});
    if (const auto start = session_.game().knownStart()) overlays.rings.push_back({*start, palette.good});
    if (const auto cursor = input_.cursor()) overlays.rings.push_back({*cursor, palette.text});
    return overlays;
}

void GameScreen::draw(engine::Canvas& canvas) const {
    const Layout places = layout();
    const common::Style style = context_.shell.style();
    if (paused_) {
        drawPause(canvas, style, places.board);
    } else {
        effects_.drawConfetti(canvas, style, places.counter.united(places.clock), places.message);
        view_.draw(canvas, style, overlays());
    }
    drawHud(canvas, style.palette, places, hud(), buttons_);
}

}  // namespace mines
