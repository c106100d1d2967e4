#include "game/digger/view/game_screen.hpp"

#include "game/digger/rules/stages.hpp"

namespace digger {

GameScreen::GameScreen(Launch launch, const ScreenContext& context)
    : profile_(context.profile),
      shell_(context.shell),
      ownStages_(launch.levels.empty()),
      levels_(ownStages_ ? ownStages() : std::move(launch.levels)),
      seed_(launch.seed),
      nextRunId_(launch.firstRunId),
      game_(levels_, firstCheckpoint(launch.difficulty), seed_++),
      recorded_(Milestone::of(run_, game_)),
      sounds_(context.speaker, profile_.settings()),
      menus_(menu(), *this, profile_, sounds_) {}

/// Also sets the run.
Checkpoint GameScreen::firstCheckpoint(std::optional<Difficulty> difficulty) {
    const auto& saved = profile_.progress().saved;
    if (ownStages_ && saved && (!difficulty || difficulty == saved->checkpoint.difficulty)) {
        run_ = saved->run;
        return saved->checkpoint;
    }
    run_ = {nextRunId_++};
    return {difficulty.value_or(profile_.settings().difficulty)};
}

void GameScreen::startGame(Difficulty difficulty, int stage) {
    takeUp({{nextRunId_++, stage}, {difficulty, stage}});
}

/// The game that was saved stays so, until this one clears a stage or loses a life.
void GameScreen::takeUp(SavedRun start) {
    run_ = start.run;
    game_ = Game(levels_, start.checkpoint, seed_++);
    recorded_ = Milestone::of(run_, game_);
    letGo();
    effects_ = {};
    paused_ = false;
    menu().close();
}

void GameScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    const Phase before = game_.phase();
    std::visit([this](const auto& specific) { on(specific); }, event);
    if (game_.phase() != before) shell_.expectEcho();
    record();
}

void GameScreen::onPad(const engine::PadEvent& event, engine::Instant /*now*/) {
    if (const auto command = commandFor(event)) runShortcut(*command);
    if (const auto direction = steeringOf(event.button); direction && !menu().isOpen()) {
        if (event.edge == engine::Edge::Press) proceedIfWaitingToSteer();
        controls_.pad(*direction, event.edge, game_.steering());
    }
    record();
}

void GameScreen::step() {
    if (paused_ || menu().isOpen()) return;
    effects_.step();
    steerByPointer();
    const Phase before = game_.phase();
    const auto bite = game_.step();
    if (bite) effects_.onBite(*bite, game_.stage());
    sounds_.onStep(game_, before, bite);
    record();
}

void GameScreen::record() {
    const Milestone milestone = Milestone::of(run_, game_);
    if (ownStages_ && recorded_ != milestone) profile_.note(milestone);
    recorded_ = milestone;
}

void GameScreen::update(engine::Instant /*now*/) {
    constexpr std::array kPhaseNames{"briefing", "ready", "playing", "caught", "failed", "cleared", "over", "won"};
    record();
    const Cell cell = game_.stage().cell();
    shell_.logState(engine::concat(paused_ ? "paused" : kPhaseNames[static_cast<int>(game_.phase())],
                                   " stage=", game_.stageIndex() + 1, " lives=", game_.lives(),
                                   " score=", game_.score(), " at=", cell.x, ',', cell.y));
}

engine::Schedule GameScreen::schedule() const {
    return {.stepping = !paused_ && !menu().isOpen() && (game_.isRunning() || effects_.isRunning()),
            .smooth = isLive()};
}

void GameScreen::on(const engine::KeyEvent& event) {
    if (directionOf(event.key)) {
        if (menu().isOpen()) return;
        if (!event.repeat) proceedIfWaitingToSteer();
        return controls_.press(event.key, game_.steering());
    }
    const auto command = keyMap().commandFor(event);
    if (command && command != Command::Quit) runShortcut(*command);  // a Q that the shell let through was a slip
}

void GameScreen::runShortcut(Command command) {
    if (menu().isOpen() && (command == Command::Proceed || !canRun(command))) return;
    menu().close();
    run(command);
}

void GameScreen::proceedIfWaitingToSteer() {
    if (paused_ || game_.phase() == Phase::Briefing) proceed();
}

void GameScreen::on(const engine::ButtonEvent& event) {
    const Layout places = layout();
    if (const auto clicked = buttons_.button(event, places.buttons.at(event.at))) return run(*clicked);
    if (event.button != engine::MouseButton::Left) return;
    grip_.reset();
    if (event.edge == engine::Edge::Press && !buttons_.pressed()) {
        if (places.pad.contains(event.at)) {
            proceedIfWaitingToSteer();
            grip_ = {Anchor::Pad, event.at};
        } else if (places.map.contains(event.at) && isLive()) {
            grip_ = {Anchor::Digger, event.at};
        }
    }
    steerByPointer();
}

void GameScreen::on(const engine::MotionEvent& event) {
    buttons_.move(layout().buttons.at(event.at));
    if (grip_ && event.at != engine::MotionEvent::kOutside) grip_->at = event.at;
    steerByPointer();
}

void GameScreen::on(const engine::FocusEvent& event) {
    if (event.focus == engine::Focus::Gained) return;
    letGo();
    paused_ = game_.isRunning();
}

void GameScreen::steerByPointer() {
    std::optional<Direction> direction;
    if (grip_ && grip_->anchor == Anchor::Pad) {
        const engine::Rect pad = layout().pad;
        direction = directionOf(grip_->at - pad.centre(), pad.w / 10);
    } else if (grip_) {
        direction = wayTo(camera().cellAt(grip_->at), game_.stage());
    }
    controls_.point(direction, game_.steering());
}

/// Releases are about to go elsewhere.
void GameScreen::letGo() {
    grip_.reset();
    controls_ = {};
    buttons_ = {};
    game_.steering() = {};
}

bool GameScreen::canRun(Command command) const {
    if (command == Command::Continue)
        return ownStages_ && profile_.progress().saved && profile_.progress().saved->run != run_;
    if (command == Command::Pause) return game_.isRunning();
    if (command == Command::Restart) return game_.isOver() || (game_.phase() != Phase::Cleared && game_.lives() > 0);
    return true;
}

void GameScreen::run(Command command) {
    if (!canRun(command)) return;
    switch (command) {
        case Command::Proceed: return proceed();
        case Command::Continue: return takeUp(*profile_.progress().saved);
        case Command::Restart:
            if (game_.isOver()) return proceed();
            game_.restart();
            effects_ = {};
            paused_ = false;
            return menu().close();
        case Command::Pause: paused_ = !paused_; return menu().close();
        case Command::Fullscreen: return shell_.toggleFullscreen();
        case Command::Quit: return shell_.quit();
        default:
            letGo();
            paused_ = game_.isRunning();
            return menus_.open(command, game_.difficulty());
    }
}

void GameScreen::proceed() {
    const bool resumes = paused_ || game_.isRunning();
    paused_ = false;
    if (resumes) return;
    effects_ = {};
    if (!game_.isOver()) return game_.proceed();
    startGame(game_.difficulty(), game_.phase() == Phase::Won ? 0 : game_.stageIndex());
}

HudState GameScreen::hudState() const {
    HudState state{.stageCount = static_cast<int>(levels_.size()), .ownStages = ownStages_, .paused = paused_};
    if (!ownStages_) return state;
    const auto& scores = profile_.progress().at(game_.difficulty()).scores;
    if (!scores.empty()) state.best = scores.front().points;
    if (const auto ours = std::ranges::find(scores, run_, &HighScore::run); ours != scores.end())
        state.rank = static_cast<int>(ours - scores.begin()) + 1;
    return state;
}

Layout GameScreen::layout() const {
    const auto shown = card();
    return {shell_.window(), shown ? shown->buttons : std::vector<Command>{}};
}

Camera GameScreen::camera() const {
    return {game_.level().tiles.size(), Layout(shell_.window(), {}).map, shell_.style().scale,
            game_.stage().position(fraction())};
}

void GameScreen::draw(engine::Canvas& canvas) const {
    const common::Style style = shell_.style();
    const Layout places = layout();
    const Camera view = camera();
    canvas.clip(view.window());
    drawMap(canvas, view, game_, fraction());
    effects_.draw(canvas, style, view);
    canvas.unclip();
    drawHud(canvas, style, places, game_, hudState());
    drawPad(canvas, style, places.pad, controls_);

    const auto shown = card();
    if (shown) drawCard(canvas, style, places, game_, *shown);
    for (const auto& [command, area] : places.buttons.all) {
        common::ButtonFace face = keyMap().faceOf(command);
        if (command == Command::Proceed && shown) face.label = shown->proceed;
        if (command == Command::Pause && paused_) face.label = common::translated(common::trLater("Resume"));
        drawButton(canvas, style, area, face,
                   canRun(command) ? buttons_.state(command) : common::ButtonState::Disabled);
    }
}

}  // namespace digger
