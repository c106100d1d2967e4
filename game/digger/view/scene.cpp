#include "game/digger/view/scene.hpp"

#include "game/digger/rules/stages.hpp"

namespace digger {

DiggerScene::DiggerScene(Launch launch, const SceneContext& context)
    : profile_(context.profile),
      window_(context.window),
      ownStages_(launch.levels.empty()),
      levels_(ownStages_ ? ownStages() : std::move(launch.levels)),
      seed_(launch.seed),
      nextRunId_(launch.firstRunId),
      game_(levels_, firstCheckpoint(launch.difficulty), seed_++),
      recorded_(Milestone::of(run_, game_)),
      shell_(profile_, context.log),
      sounds_(context.speaker, profile_.settings()),
      menus_(shell_.menu(), *this, profile_, sounds_) {}

/// Also sets the run.
Checkpoint DiggerScene::firstCheckpoint(std::optional<Difficulty> difficulty) {
    const auto& saved = profile_.progress().saved;
    if (ownStages_ && saved && (!difficulty || difficulty == saved->checkpoint.difficulty)) {
        run_ = saved->run;
        return saved->checkpoint;
    }
    run_ = {nextRunId_++};
    return {difficulty.value_or(profile_.settings().difficulty)};
}

void DiggerScene::startGame(Difficulty difficulty, int stage) {
    takeUp({{nextRunId_++, stage}, {difficulty, stage}});
}

/// The game that was saved stays so, until this one clears a stage or loses a life.
void DiggerScene::takeUp(SavedRun start) {
    run_ = start.run;
    game_ = Game(levels_, start.checkpoint, seed_++);
    recorded_ = Milestone::of(run_, game_);
    letGo();
    effects_ = {};
    paused_ = false;
    shell_.menu().close();
}

void DiggerScene::handle(const engine::Event& event, engine::Instant now) {
    const Phase before = game_.phase();
    if (!shell_.takes(event, now)) std::visit([this](const auto& specific) { on(specific); }, event);
    if (game_.phase() != before) shell_.expectEchoOf(event, now);
    record();
}

void DiggerScene::step() {
    if (paused_ || menu().isOpen()) return;
    effects_.step();
    steerByPointer();
    const Phase before = game_.phase();
    const auto bite = game_.step();
    if (bite) effects_.onBite(*bite, game_.stage());
    sounds_.onStep(game_, before, bite);
    record();
}

void DiggerScene::record() {
    const Milestone milestone = Milestone::of(run_, game_);
    if (ownStages_ && std::exchange(recorded_, milestone) != milestone) profile_.note(milestone);
}

void DiggerScene::update(engine::Instant /*now*/) {
    constexpr std::array kPhaseNames{"briefing", "ready", "playing", "caught", "failed", "cleared", "over", "won"};
    profile_.deliver();
    const Cell cell = game_.stage().cell();
    shell_.logState(engine::concat(paused_ ? "paused" : kPhaseNames[static_cast<int>(game_.phase())],
                                   " stage=", game_.stageIndex() + 1, " lives=", game_.lives(),
                                   " score=", game_.score(), " at=", cell.x, ',', cell.y));
}

engine::Schedule DiggerScene::schedule() const {
    return {.stepping = !paused_ && !menu().isOpen() && (game_.isRunning() || effects_.isRunning()),
            .smooth = isLive()};
}

void DiggerScene::on(const engine::KeyEvent& event) {
    if (directionOf(event.key)) {
        if (menu().isOpen()) return;
        if (!event.repeat && (paused_ || game_.phase() == Phase::Briefing)) proceed();
        return controls_.press(event.key, game_.steering());
    }
    const auto command = keyMap().commandFor(event);
    // Q lies next to W and A.
    if (!command || (command == Command::Quit && isLive() && event.modifier != engine::Modifier::Control)) return;
    if (menu().isOpen() && (command == Command::Proceed || !canRun(*command))) return;
    if (command != Command::Fullscreen) shell_.menu().close();
    run(*command);
}

void DiggerScene::on(const engine::ButtonEvent& event) {
    const Layout places = layout();
    if (const auto clicked = buttons_.button(event, places.buttons.at(event.at))) return run(*clicked);
    if (event.button != engine::MouseButton::Left) return;
    grip_.reset();
    if (event.edge == engine::Edge::Press && !buttons_.pressed()) {
        if (places.pad.contains(event.at)) {
            if (paused_ || game_.phase() == Phase::Briefing) proceed();
            grip_ = {Anchor::Pad, event.at};
        } else if (places.map.contains(event.at) && isLive()) {
            grip_ = {Anchor::Digger, event.at};
        }
    }
    steerByPointer();
}

void DiggerScene::on(const engine::MotionEvent& event) {
    buttons_.move(layout().buttons.at(event.at));
    if (grip_ && event.at != engine::MotionEvent::kOutside) grip_->at = event.at;
    steerByPointer();
}

void DiggerScene::on(const engine::FocusEvent& event) {
    if (event.focus == engine::Focus::Gained) return;
    letGo();
    paused_ = game_.isRunning();
}

void DiggerScene::steerByPointer() {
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
void DiggerScene::letGo() {
    grip_.reset();
    controls_ = {};
    buttons_ = {};
    game_.steering() = {};
}

bool DiggerScene::canRun(Command command) const {
    if (command == Command::Continue)
        return ownStages_ && profile_.progress().saved && profile_.progress().saved->run != run_;
    if (command == Command::Pause) return game_.isRunning();
    if (command == Command::Restart) return game_.isOver() || (game_.phase() != Phase::Cleared && game_.lives() > 0);
    return true;
}

void DiggerScene::run(Command command) {
    if (!canRun(command)) return;
    switch (command) {
        case Command::Proceed: return proceed();
        case Command::Continue: return takeUp(*profile_.progress().saved);
        case Command::Restart:
            if (game_.isOver()) return proceed();
            game_.restart();
            effects_ = {};
            paused_ = false;
            return shell_.menu().close();
        case Command::Pause: paused_ = !paused_; return shell_.menu().close();
        case Command::Fullscreen: return window_.toggleFullscreen();
        case Command::Quit: return window_.close();
        default:
            letGo();
            paused_ = game_.isRunning();
            return menus_.open(command, game_.difficulty());
    }
}

void DiggerScene::proceed() {
    if (std::exchange(paused_, false) || game_.isRunning()) return;
    effects_ = {};
    if (!game_.isOver()) return game_.proceed();
    startGame(game_.difficulty(), game_.phase() == Phase::Won ? 0 : game_.stageIndex());
}

HudState DiggerScene::hudState() const {
    HudState state{.stageCount = static_cast<int>(levels_.size()), .paused = paused_};
    if (!ownStages_) return state;
    const auto& scores = profile_.progress().at(game_.difficulty()).scores;
    if (!scores.empty()) state.best = scores.front().points;
    if (const auto ours = std::ranges::find(scores, run_, &HighScore::run); ours != scores.end())
        state.rank = static_cast<int>(ours - scores.begin()) + 1;
    return state;
}

Layout DiggerScene::layout() const {
    const auto shown = card();
    return {shell_.window(), shown ? shown->buttons : std::vector<Command>{}};
}

Camera DiggerScene::camera() const {
    return {game_.level().tiles.size(), Layout(shell_.window(), {}).map, shell_.style().scale,
            game_.stage().position(fraction())};
}

void DiggerScene::draw(engine::Canvas& canvas) const {
    shell_.draw(canvas, [&] {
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
            if (command == Command::Pause && paused_) face.label = "Resume";
            drawButton(canvas, style, area, face,
                       canRun(command) ? buttons_.state(command) : common::ButtonState::Disabled);
        }
    });
}

}  // namespace digger
