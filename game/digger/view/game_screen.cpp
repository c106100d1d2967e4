#include "game/digger/view/game_screen.hpp"

#include "engine/core/fixed_step.hpp"
#include "game/common/ui/keys_page.hpp"
#include "game/digger/rules/stages.hpp"
#include "game/digger/view/course_pages.hpp"
#include "game/digger/view/front_page.hpp"
#include "game/digger/view/help.hpp"
#include "game/digger/view/scores_page.hpp"

namespace digger {

namespace {

/// Without wishes on the command line, the one that was played last.
Course firstCourse(Launch& launch, const Profile& profile, common::Shell& shell) {
    if (!launch.levels.empty()) return fileCourse(std::move(launch.levels));
    const std::string& latest = profile.latestCourse();
    const bool goesOn = profile.progress(latest).saved.has_value();
    if (launch.endless || (goesOn && latest == endlessCourse().key)) return endlessCourse();
    try {
        for (const common::Path& file : packsIn(profile.folders().data)) {
            if (goesOn && keyOfPack(file) == latest) return packCourse(file);
        }
    } catch (const std::runtime_error& error) {
        shell.notify(error.what());
    }
    return ownCourse();
}

}  // namespace

GameScreen::GameScreen(Launch launch, Profile& profile, common::Shell& shell, engine::Speaker& speaker)
    : profile_(profile),
      shell_(shell),
      course_(firstCourse(launch, profile, shell)),
      seed_(launch.seed),
      nextRunId_(launch.firstRunId),
      start_(firstRun(launch)),
      game_(course_.stagesFor(start_.run.seed), start_.checkpoint, seed_++),
      recorded_(Milestone::of(start_.run, game_)),
      sounds_(speaker, profile_.settings()) {
    common::takeUpKeys(shell, keyPlan, profile.settings().keys);
    noteNewAttempt();
}

/// A pack may have been shortened since.
std::optional<SavedRun> GameScreen::savedRun() const {
    const auto& saved = profile_.progress(course_.key).saved;
    return saved && saved->checkpoint.stage < course_.stagesFor(0).count() ? saved : std::nullopt;
}

SavedRun GameScreen::firstRun(const Launch& launch) {
    const auto saved = savedRun();
    if (saved && !launch.endless && (!launch.difficulty || launch.difficulty == saved->checkpoint.difficulty))
        return *saved;
    return {{nextRunId_++, 0, seed_}, {launch.difficulty.value_or(profile_.settings().difficulty)}};
}

void GameScreen::startGame(const Course& course, Difficulty difficulty, int stage) {
    takeUp(course, {{nextRunId_++, stage, seed_}, {difficulty, stage}});
}

/// The game that was saved stays so, until this one clears a stage or loses a life.
void GameScreen::takeUp(const Course& course, SavedRun start) {
    course_ = course;
    start_ = start;
    game_ = Game(course_.stagesFor(start.run.seed), start.checkpoint, seed_++);
    recorded_ = Milestone::of(start.run, game_);
    letGo();
    noteNewAttempt();
    shell_.menu().close();
}

void GameScreen::noteNewAttempt() {
    const auto& records = profile_.progress(course_.key).at(game_.difficulty()).stages;
    const auto record = records.find(game_.stageIndex());
    recordBefore_ = record != records.end() ? std::optional(record->second) : std::nullopt;
    deadEnd_ = deadEndIn(game_.stage());
    effects_ = {};
    paused_ = false;
}

void GameScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    std::visit([this](const auto& specific) { on(specific); }, event);
    record();
}

void GameScreen::step() {
    if (paused_ || shell_.menu().isOpen()) return;
    effects_.step();
    steerByPointer();
    const Phase before = game_.phase();
    const auto bite = game_.step();
    if (bite) effects_.onBite(*bite, game_.stage());
    sounds_.onStep(game_, before, bite);
    if (before == Phase::Playing && game_.clearance()) effects_.celebrate();
    if (before == Phase::Playing && game_.isLosingALife()) effects_.loseLife(game_.stage());
    const bool dug = bite && bite->tile.ground == Ground::Stone;
    const bool ticked =
        game_.stage().stepsLeft() && game_.stage().stepsTaken() % engine::FixedStep::kStepsPerSecond == 0;
    if (game_.phase() == Phase::Playing && !deadEnd_ && (dug || ticked)) deadEnd_ = deadEndIn(game_.stage());
    record();
}

void GameScreen::record() {
    Milestone milestone = Milestone::of(start_.run, game_);
    if (course_.kind == Course::Kind::Endless) milestone.clearance.reset();  // no stage comes again
    if (course_.kind != Course::Kind::File && recorded_ != milestone) profile_.note(milestone, course_.key);
    recorded_ = milestone;
}

void GameScreen::update(engine::Instant /*now*/) {
    constexpr std::array kPhaseNames{"briefing", "ready",   "playing", "caught", "failing",
                                     "failed",   "cleared", "over",    "won"};
    record();
    const Cell cell = game_.stage().cell();
    shell_.logState(engine::concat(paused_ ? "paused" : kPhaseNames[static_cast<int>(game_.phase())],
                                   " stage=", game_.stageIndex() + 1, " lives=", game_.lives(),
                                   " score=", game_.score(), " at=", cell.x, ',', cell.y));
}

engine::Schedule GameScreen::schedule() const {
    return {.stepping = !paused_ && !shell_.menu().isOpen() && (game_.isRunning() || effects_.isRunning()),
            .smooth = isLive()};
}

/// Keys and the gamepad.
void GameScreen::on(const engine::Event& event) {
    if (const auto released = common::releasedIn(event)) return controls_.release(*released, game_.steering());
    auto command = keyMap().commandFor(event);
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (!command && key != nullptr) {  // a modifier that is still held mustn't stop the steering
        const auto plain = keyMap().commandFor(engine::KeyEvent{key->key});
        if (plain && directionOf(*plain)) command = plain;
    }
    if (!command) return;
    const auto direction = directionOf(*command);
    if (shell_.menu().isOpen() && (direction || command == Command::Proceed || !canRun(*command))) return;
    shell_.menu().close();
    if (!direction) return run(*command);
    if (key == nullptr || !key->repeat) steerWithoutPointer();
    controls_.press(*common::pressedIn(event), *direction, game_.steering());
}

void GameScreen::beginSteering() {
    paused_ = false;
    game_.go();
}

/// The arrows on the screen come and go only while the game stands still, since that moves the map.
void GameScreen::steerWithoutPointer() {
    if (!isLive()) showsPad_ = false;
    beginSteering();
}

void GameScreen::on(const engine::ButtonEvent& event) {
    const Layout places = layout();
    const bool bringsPad = !showsPad_ && !isLive() && event.edge == engine::Edge::Release;
    if (bringsPad) showsPad_ = true;
    if (const auto clicked = buttons_.button(event, places.buttons.at(event.at))) return run(*clicked);
    if (event.button != engine::MouseButton::Left) return;
    grip_.reset();
    if (event.edge == engine::Edge::Press && !buttons_.pressed()) {
        if (places.pad.contains(event.at)) {
            beginSteering();
            grip_ = {Anchor::Pad, event.at};
        } else if (places.map.contains(event.at) && (isLive() || showsPad_)) {
            beginSteering();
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
    if (command == Command::Continue) return savedRun() && savedRun()->run != start_.run;
    if (command == Command::Pause) return game_.isRunning();
    if (command == Command::Restart) return game_.isOver() || game_.canRestart();
    if (command == Command::Again) return game_.clearance() && game_.canRestart();
    return true;
}

void GameScreen::run(Command command) {
    if (!canRun(command)) return;
    switch (command) {
        case Command::Proceed: return proceed();
        case Command::Continue: return takeUp(course_, *savedRun());
        case Command::Restart: return game_.isOver() ? proceed() : restart();
        case Command::Again: return restart();
        case Command::Pause: paused_ = !paused_; return shell_.menu().close();
        default: return openPage(command);
    }
}

void GameScreen::restart() {
    const bool costsALife = game_.restartCostsALife();
    game_.restart();
    noteNewAttempt();
    if (costsALife) effects_.loseLife(game_.stage());
    shell_.menu().close();
}

void GameScreen::openPage(Command command) {
    letGo();
    paused_ = game_.isRunning();
    common::Menu& menu = shell_.menu();
    switch (command) {
        case Command::NewGame: return menu.open<CoursePage>(course_, *this, profile_);
        case Command::Endless: return menu.open<CoursePage>(endlessCourse(), *this, profile_);
        case Command::Scores: return menu.open<ScoresPage>(profile_, course_, game_.difficulty());
        case Command::Help: return menu.open<common::HelpPage>(helpTopics);
        default: return menu.open<FrontPage>(*this, profile_, shell_, sounds_);
    }
}

void GameScreen::proceed() {
    if (game_.isOver()) {
        const bool fromTheTop = game_.phase() == Phase::Won || course_.kind == Course::Kind::Endless;
        return startGame(course_, game_.difficulty(), fromTheTop ? 0 : game_.stageIndex());
    }
    if (game_.phase() == Phase::Cleared || game_.phase() == Phase::Failed) {
        game_.proceed();
        return noteNewAttempt();
    }
    if (deadEnd_ && !game_.isLosingALife()) return restart();
    paused_ = false;
    game_.proceed();
}

Card GameScreen::card() const {
    return cardFor(game_, {course_, profile_.progress(course_.key).at(game_.difficulty()), start_.run, recordBefore_,
                           deadEnd_, paused_});
}

Layout GameScreen::layout() const {
    const Card shown = card();
    return {shell_.window(), {shown.buttons, !shown.rows.empty(), showsPad_}};
}

Camera GameScreen::camera() const {
    return {game_.level().tiles.size(), layout().map, shell_.style().scale, game_.stage().position(fraction()),
            isLive() ? Framing::Playing : Framing::Overview};
}

void GameScreen::draw(engine::Canvas& canvas) const {
    const common::Style style = shell_.style();
    const Layout places = layout();
    const Camera view = camera();
    canvas.clip(view.window());
    drawMap(canvas, view, game_, fraction());
    canvas.clip(places.map);
    effects_.draw(canvas, style, view);
    canvas.unclip();

    const Card shown = card();
    drawCounters(canvas, style, places.counters, game_);
    if (!places.pad.empty()) drawPad(canvas, style, places.pad, controls_);
    drawCard(canvas, style, places, shown);
    for (const auto& [command, area] : places.buttons.all) {
        common::ButtonFace face = keyMap().faceOf(command);
        if (command == Command::Proceed) face = {shown.proceed, face.key, {}, common::Emphasis::Main};
        if (command == Command::Pause && paused_) face.label = common::translated(common::trLater("Resume"));
        drawButton(canvas, style, area, face,
                   canRun(command) ? buttons_.state(command) : common::ButtonState::Disabled);
    }
}

}  // namespace digger
