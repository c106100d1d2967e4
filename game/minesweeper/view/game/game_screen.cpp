#include "game/minesweeper/view/game/game_screen.hpp"

#include "game/minesweeper/view/board/solver_overlay.hpp"
#include "game/minesweeper/view/game/sounds.hpp"
#include "game/minesweeper/view/wording.hpp"

namespace mines {

GameScreen::GameScreen(const Launch& launch, SceneContext context)
    : context_(std::move(context)),
      session_(launch, context_.profile, context_.log),
      assistant_(session_, context_.wake),
      themes_(context_.profile.folders().data / "themes",
              [this](std::string_view text) { context_.profile.notify(text); }),
      renderer_(themes_.load(launch.settings.theme)),
      menus_(*this, session_, assistant_, context_.profile, themes_, context_.watch),
      placeLog_(context_.log),
      paused_(!board().isUntouched()) {}

GameScreen::~GameScreen() {
    session_.saveNow(now_);
    context_.profile.flush();  // its replies refer to our members
}

void GameScreen::handle(const engine::Event& event, engine::Instant now) {
    now_ = now;
    if (echoes_.swallows(event, now)) return;
    const bool showed = boardShows();
    if (!menu().isOpen() || !menus_.menu().handle(event)) {
        std::visit([this](const auto& specific) { on(specific); }, event);
    }
    if (!showed && boardShows()) echoes_.expectEchoOf(event, now);
    settle();
}

void GameScreen::update(engine::Instant now) {
    now_ = now;
    context_.profile.deliver();
    playByHand(input_.poll(now));
    assistant_.update();
    while (const auto gesture = boardShows() ? assistant_.takeDue(now) : std::nullopt) {
        play(*gesture);
        if (assistant_.isAutoPlaying()) viewport_.reveal(gesture->move->cell);
    }
    settle();
}

void GameScreen::presented() {
    session_.autosave(now_);
    if (std::exchange(firstFrame_, false)) {
        context_.profile.changeSettings({}, {});  // so that there is a file to edit
        themes_.names();                          // so that a broken one is named
    }
}

engine::Schedule GameScreen::schedule() const {
    using engine::earliest;
    const auto play = earliest(input_.deadline(), boardShows() ? assistant_.nextDue() : std::nullopt);
    return {effects_.isRunning(),
            earliest(play, earliest(session_.game().clock().nextSecond(now_), session_.saveDue()))};
}

/// Brings everything that follows from the state in line with it, whatever changed that state.
void GameScreen::settle() {
    if (boardShows()) {
        session_.resume(now_);
    } else {
        session_.pause(now_);
        input_.cancel();
    }
    if (menu().isOpen()) buttons_ = {};

    assistant_.update();
    std::optional<Cell> pointedOut = assistant_.verdict() ? assistant_.verdict()->better : std::nullopt;
    if (assistant_.hint()) pointedOut = assistant_.hint()->advice.cell;
    if (std::exchange(pointedOut_, pointedOut) != pointedOut && pointedOut) viewport_.reveal(*pointedOut);
    placeLog_.update(viewport_, screen_.pixelsPerPoint);
}

void GameScreen::on(engine::ButtonEvent event) {
    fingerSeen_ = fingerSeen_ || event.device == engine::Device::Finger;
    if (session_.settings().touch && event.button == engine::MouseButton::Left) event.device = engine::Device::Finger;
    const Layout places = layout();
    const bool wasOnButton = buttons_.pressed().has_value();
    if (const auto clicked = buttons_.button(event, places.buttonAt(event.at))) return run(clicked->command);
    if (wasOnButton || buttons_.pressed()) return input_.cancel();
    if (event.edge == engine::Edge::Press && places.message.contains(event.at)) {
        context_.profile.notices().empty() ? assistant_.dismiss() : context_.profile.dismissNotice();
    }
    if (paused_) {
        paused_ = event.edge == engine::Edge::Press || !places.board.whole.contains(event.at);
        return;
    }
    playByHand(input_.button(event, board(), places.minimap, now_));
}

void GameScreen::on(const engine::MotionEvent& event) {
    buttons_.move(layout().buttonAt(event.at));
    input_.motion(event.at);
    if (event.at != engine::MotionEvent::kOutside)
        session_.followPointer(viewport_.placeAt(event.at, PointerSample::kUnitsPerCell), now_);
}

void GameScreen::on(const engine::WheelEvent& event) {
    if (boardShows()) input_.wheel(event);
}

void GameScreen::on(const engine::PinchEvent& event) {
    buttons_ = {};
    if (boardShows()) input_.pinch(event);
}

void GameScreen::on(const engine::KeyEvent& event) {
    if (const auto command = commandFor(event)) return run(*command);
    if (boardShows()) return playByHand(input_.key(event, board()));
    if (!menu().isOpen() && (event.key == SDLK_SPACE || event.key == SDLK_RETURN)) paused_ = false;
}

void GameScreen::on(const engine::FocusEvent& event) {
    if (event.focus == engine::Focus::Gained) return;
    input_.cancel();
    buttons_ = {};
    if (board().phase() == Phase::Playing && !menu().isOpen()) paused_ = true;
}

void GameScreen::on(const engine::ResizeEvent& event) {
    screen_ = event;
    menus_.menu().resize(event.pixels);
    fitBoard(Refit::Always);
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
        case Command::Restart: session_.restart(now_); return showGame();
        case Command::Retry: session_.retry(now_); return showGame();
        case Command::Undo:
            if (assistant_.isAutoPlaying()) assistant_.toggleAutoPlay();
            session_.undo(now_);
            return showGame();
        case Command::Beginner: return startLevel(kBeginner);
        case Command::Intermediate: return startLevel(kIntermediate);
        case Command::Expert: return startLevel(kExpert);
        case Command::ChooseGame: return openMenu(&Menus::openLevels);
        case Command::Menu: return openMenu(&Menus::openMain);
        case Command::Statistics: return openMenu(&Menus::openStatistics);
        case Command::Help: return openMenu(&Menus::openHelp);
        case Command::Pause: paused_ = boardShows(); return menus_.menu().close();
        case Command::SwitchTool: return input_.switchTool();
        case Command::Hint: return assist(&Assistant::hintOrPlay);
        case Command::Replay: return watchReplay();
        case Command::Odds: return assist(&Assistant::toggleOdds);
        case Command::AutoPlay: return assist(&Assistant::toggleAutoPlay);
        case Command::Slower: return assistant_.setSpeed(assistant_.speed() - 1);
        case Command::Faster: return assistant_.setSpeed(assistant_.speed() + 1);
        case Command::ZoomIn:
        case Command::ZoomOut:
        case Command::ZoomReset: return input_.zoom(command);
        case Command::Fullscreen: return context_.window.toggleFullscreen();
        case Command::Quit: return context_.window.close();
    }
}

void GameScreen::change(const Settings& settings) {
    const Settings before = session_.settings();
    session_.change(settings);
    if (settings.theme != before.theme) renderer_ = BoardRenderer(themes_.load(settings.theme));
    if (settings.sound && !before.sound) context_.speaker.play(sampleSound());
    fitBoard(Refit::IfChanged);
}

void GameScreen::assist(void (Assistant::*action)()) {
    paused_ = false;
    menus_.menu().close();
    (assistant_.*action)();
}

void GameScreen::playByHand(const Gesture& gesture) {
    if (gesture.move && assistant_.isAutoPlaying()) assistant_.toggleAutoPlay();
    play(gesture);
}

void GameScreen::play(const Gesture& gesture) {
    if (assistant_.holdsBack(gesture)) return;
    const auto changed = session_.play(gesture, now_);
    if (changed.empty()) return;
    context_.profile.dismissNotice();
    for (const Cell cell : changed) {
        if (board().isOpen(cell)) minimap_.noteOpened(cell, viewport_);
    }
    if (session_.settings().animations) effects_.onMove(board(), *gesture.move, changed);
    if (session_.settings().sound) context_.speaker.play(soundOf(board(), *gesture.move, changed.size()));
    assistant_.update();
}

void GameScreen::watchReplay() {
    const Result& result = *session_.result();
    context_.watch(
        {session_.replay(), exportNameOf(result.record), result.kept ? std::optional(result.record) : std::nullopt});
}

void GameScreen::takeOver(const Replay& replay, int steps, engine::Instant now) {
    now_ = now;
    session_.takeOver(replay, steps, now);
    showGame();
    fitBoard(Refit::Always);
    settle();
}

void GameScreen::comeBack() {
    placeLog_ = PlaceLog(context_.log);
    menus_.reloadReplays();
}

void GameScreen::startLevel(BoardSpec level) {
    Settings settings = session_.settings();
    settings.board = level;
    change(settings);
    run(Command::Restart);
}

void GameScreen::openMenu(void (Menus::*page)()) {
    menus_.menu().close();
    (menus_.*page)();
}

/// The game has been replaced, or wound back.
void GameScreen::showGame() {
    paused_ = false;
    effects_ = {};
    input_.cancel();
    menus_.menu().close();
    fitBoard(Refit::IfChanged);
    redrawMinimap();
}

void GameScreen::redrawMinimap() {
    minimap_ = Minimap(viewport_, [this](Cell cell) { return board().isOpen(cell); });
}

void GameScreen::fitBoard(Refit refit) {
    assistant_.update();  // the layout depends on its message, which may be about a board that is gone
    if (refit == Refit::IfChanged && viewport_.boardSize() == board().size()) return;
    const Layout places = layout();
    viewport_ = Viewport(board().size(), places.board, places.scale);
    if (const auto moves = session_.game().moves(); !moves.empty()) viewport_.centreOn(moves.back().move.cell);
    redrawMinimap();
    input_.cancel();
}

std::optional<Status> GameScreen::status() const {
    auto notice = statusOf(context_.profile.notices());
    const auto game = statusOf(session_, assistant_, viewport_);
    if (notice && game) notice->detail = engine::concat(game->headline, " Click here for more.");
    return notice ? notice : game;
}

Layout GameScreen::layout() const {
    return {screen_.pixels,
            {status().has_value(), fingerSeen_ || session_.settings().touch, viewport_.overflows() && !paused_,
             board().isOver()}};
}

Hud GameScreen::hud() const {
    Face face = input_.pointing(board()).pressing == Pressing::Nothing ? Face::Smiling : Face::Tense;
    if (board().isOver()) face = board().phase() == Phase::Won ? Face::Cool : Face::Dead;
    Hud hud{
        session_.isPractice() ? titleOf(board().setup().board) + " · Practice"
                              : titleOf(board().setup().board, board().setup().rules.start),
        board().minesLeft(),
        clockText(session_.game().clock().elapsed(now_), board().isOver() ? Precision::Hundredths : Precision::Seconds),
        paused_ ? Face::Asleep : face,
        status(),
        input_.tool()};
    for (const HudButton& button : layout().buttons) {
        if (!canRun(button.command)) hud.unavailable.push_back(button.command);
    }
    return hud;
}

Tile GameScreen::tileAt(Cell cell) const {
    return tileFor(board(), cell, input_.pointing(board()), effects_);
}

void GameScreen::draw(engine::Canvas& canvas) const {
    const Layout places = layout();
    const common::Style style{renderer_.theme().palette(), places.scale};
    canvas.setBackground(style.palette.background);
    if (menu().isOpen()) return menu().draw(canvas, style);
    if (paused_) {
        drawPause(canvas, style, places.board.whole);
    } else {
        drawBoard(canvas, places);
    }
    drawHud(canvas, style.palette, places, hud(), buttons_);
}

void GameScreen::drawBoard(engine::Canvas& canvas, const Layout& places) const {
    const common::Palette& palette = renderer_.theme().palette();
    effects_.drawConfetti(canvas, palette, places);
    canvas.clip(viewport_.window());
    renderer_.draw(canvas, viewport_, board(), input_.pointing(board()), effects_);
    if (assistant_.showsOdds() && assistant_.odds()) {
        drawOdds(canvas, palette, viewport_, *assistant_.odds(), [this](Cell cell) { return board().cover(cell); });
    }
    if (const auto& verdict = assistant_.verdict(); verdict && verdict->better)
        renderer_.drawRing(canvas, viewport_, *verdict->better, palette.good);
    if (const auto& hint = assistant_.hint())
        drawHint(canvas, renderer_, viewport_, *hint, board().cover(hint->advice.cell));
    if (const auto start = session_.game().knownStart()) renderer_.drawRing(canvas, viewport_, *start, palette.good);
    if (const auto cursor = input_.cursor()) renderer_.drawRing(canvas, viewport_, *cursor, palette.text);
    canvas.unclip();
    if (viewport_.overflows()) minimap_.draw(canvas, {palette, places.scale}, places.minimap, viewport_);
}

}  // namespace mines
