#include "game/minesweeper/view/screens/game/game_screen.hpp"

#include "game/minesweeper/view/screens/game/sounds.hpp"
#include "game/minesweeper/view/screens/game/status.hpp"

namespace mines {
namespace {

std::optional<Help> helpAskedBy(Command command) {
    switch (command) {
        case Command::Hint:
        case Command::OpenHinted: return Help::Hint;
        case Command::Odds: return Help::Odds;
        case Command::AutoPlay: return Help::AutoPlay;
        case Command::Undo: return Help::Undo;
        case Command::Analyse: return Help::Analysis;
        case Command::Retry: return Help::SameBoard;
        default: return std::nullopt;
    }
}

}  // namespace

GameScreen::GameScreen(const Launch& launch, Profile& profile, Preferences& preferences, common::Shell& shell,
                       Navigation& navigation, const Theme& theme, engine::Speaker& speaker,
                       engine::Callback<void()> wake)
    : preferences_(preferences),
      shell_(shell),
      navigation_(navigation),
      speaker_(speaker),
      game_(
          launch, preferences, profile, *this, [&shell] { return shell.now(); }, shell.log(), std::move(wake)),
      board_(
          preferences.get(), theme, [this](Cell cell) { return tileAt(cell); }, shell.log()),
      zoom_(preferences),
      hud_(game_, board_, zoom_, preferences.get(), shell) {}

void GameScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    if (std::holds_alternative<engine::ResizeEvent>(event)) return fitBoard();
    if (const auto* focus = std::get_if<engine::FocusEvent>(&event);
        focus != nullptr && focus->focus == engine::Focus::Lost)
        game_.pauseIfUnderWay();

    Click click = tray_.handle(event);
    if (!click.isTaken) click = proof_.handle(event);
    if (!click.isTaken) click = hud_.handle(event);
    if (click.isTaken) board_.cancel();
    const auto command = click.isTaken ? click.command : commandFor(event);
    if (command && !isForBoard(*command)) return run(*command);
    if ((click.isTaken && !command) || tray_.isShown()) return;
    const bool setsUp = command && setsUpBoard(*command) && !shell_.menu().isOpen();
    if (game_.isLive() || setsUp) passToBoard(event, command);
}

std::optional<Command> GameScreen::commandFor(const engine::Event& event) const {
    const auto command = gameKeys().commandFor(event, [this](Command each) { return canRun(each); });
    if (!command || isForBoard(*command) || !std::holds_alternative<engine::PadEvent>(event)) return command;
    // A gamepad's few buttons have several jobs, so a press may have been meant for the menu, or for the ended game.
    const bool isStray = shell_.menu().isOpen() ? command != Command::Menu : hud_.hasJustEnded();
    return isStray ? std::nullopt : command;
}

void GameScreen::passToBoard(const engine::Event& event, std::optional<Command> command) {
    const int side = board_.viewport().cellSide();
    const Gesture gesture = board_.handle(event, command, game_.board(), shell_.now());
    if (board_.viewport().cellSide() != side && !game_.board().isOver()) {
        zoom_.noteZoom(board_.viewport(), shell_.size().pixelsPerPoint, shell_.now());
        fitting_ = hud_.roomForBoard();  // the board has that size already
    }
    game_.play(gesture);
    const auto* motion = std::get_if<engine::MotionEvent>(&event);
    if (motion != nullptr && motion->at != engine::MotionEvent::kOutside)
        game_.followPointer(board_.viewport().placeAt(motion->at, PointerSample::kUnitsPerCell));
}

common::Meaning GameScreen::meaningAt(engine::Point point) const {
    if (tray_.isShown()) return {.subject = "tray " + tray_.contents().question};
    return proof_.meaningAt(point).value_or(hud_.meaningAt(point));
}

/// A key that brings up the warning would agree to it the second time.
common::Meaning GameScreen::meaningOf(const common::Trigger& /*trigger*/) const {
    return {.subject = game_.warning() ? "warning" : ""};
}

void GameScreen::run(Command command) {
    if (!canRun(command) || proof_.run(command)) return;
    showsMore_ = command == Command::More && !showsMore_;
    if (const auto help = command == Command::AcceptHelp ? game_.warning()->help : helpAskedBy(command)) {
        shell_.menu().close();
        game_.askFor(*help);
    } else {
        game_.declineHelp();
        carryOut(command);
    }
    followTray();
}

void GameScreen::carryOut(Command command) {
    Assistant& assistant = game_.assistant();
    switch (command) {
        case Command::More:
        case Command::CloseTray: return;
        case Command::ProtectFlags:
        case Command::StartSafely: return remedy(command);
        case Command::NextDaily: return game_.open(dailyBoardOf(*nextDailyOf(game_.session())));
        case Command::BackToGame:
        case Command::Restart:
        case Command::PlayAgain: return game_.restart();

        case Command::Beginner:
        case Command::Intermediate:
        case Command::Expert: return game_.startLevel(*levelOf(command));
        case Command::Slower: return assistant.setSpeed(assistant.speed() - 1);
        case Command::Faster: return assistant.setSpeed(assistant.speed() + 1);
        case Command::Dismiss: return game_.dismissExplanation();
        case Command::Details: return hud_.toggleResult();
        case Command::DismissWelcome: return preferences_.set(&Settings::welcome, false);
        case Command::Pause:
        case Command::Resume: game_.setPaused(game_.isLive()); break;
        case Command::AskGuess: game_.toggleOutlook(); break;
        case Command::Why:
            effects_ = {};
            game_.toggleWhy();
            break;
        default: return goTo(command);
    }
    shell_.menu().close();  // those act on the board, so it has to show
}

void GameScreen::remedy(Command command) {
    Rules rules = preferences_.get().rules;
    if (command == Command::ProtectFlags) {
        rules.flags = Flags::Protected;
        game_.changeRules(rules);
        return shell_.interrupt(tr("From now on a click can't open a flag. You can change that under Settings."));
    }
    rules.setStart(StartRule::Safe);
    game_.choose(Category::of({game_.board().setup().board, rules}));
}

void GameScreen::goTo(Command place) {
    switch (place) {
        case Command::Replay: return navigation_.watchLastGame();
        case Command::Reply:
        case Command::Share: return navigation_.shareGameInPlay();
        case Command::Paste: return navigation_.paste();
        case Command::Tutorial: run(Command::DismissWelcome); return navigation_.beginTutorial();
        case Command::Lesson:
            game_.setWatched(false);  // as for the menu, so that it needs no click to go on
            return navigation_.learn(*lessonOf(*game_.hint()));
        default: return navigation_.jumpTo(place);
    }
}

Tile GameScreen::tileAt(Cell cell) const {
    return tileOf(cell, game_, board_, effects_);
}

void GameScreen::onNewBoard() {
    effects_ = {};
    board_.cancel();
    shell_.menu().close();
    const bool isAnother = std::exchange(shown_, game_.session().gameId()) != game_.session().gameId();
    if (isAnother) board_.takeUp(Tool::Dig);
    const bool hasRing = game_.session().game().log().start.has_value();
    if (board_.viewport().boardSize() != game_.board().size() || (isAnother && hasRing)) return fitBoard();
    board_.view().noteAllChanged();
}

void GameScreen::onAnalysis(const Position& position) {
    game_.setWatched(false);  // as for the menu, so that it needs no click to go on
    navigation_.open({Study{position}});
}

void GameScreen::onMove(Move move, std::span<const Cell> changed) {
    const Board& board = game_.board();
    shell_.dismissNotice();
    if (board.isOver()) {
        hud_.noteEnd();
        navigation_.noteGameEnded();
        if (board.phase() == Phase::Won) preferences_.set(&Settings::welcome, false);
    }
    for (const Cell cell : changed) {
        if (board.isOpen(cell)) board_.view().noteOpened(cell);
    }
    if (game_.assistant().isAutoPlaying()) board_.viewport().reveal(move.cell);
    if (preferences_.get().animations) effects_.onMove(board, move, changed);
    if (preferences_.get().sound) speaker_.play(soundOf(board, move, changed.size()));
}

void GameScreen::fitBoard() {
    const Game& game = game_.session().game();
    board_.cancel();
    shown_ = game_.session().gameId();
    fitting_ = hud_.roomForBoard();
    board_.view().fit(game.board().size(), fitting_, shell_.size());
    if (!game.moves().empty()) board_.viewport().centreOn(game.moves().back().move.cell);
    if (const auto start = game.knownStart()) board_.viewport().reveal(*start);
}

void GameScreen::update(engine::Instant now) {
    if (const auto due = zoom_.due(); due && now >= *due) zoom_.saveNow();
    if (!game_.isLive()) board_.cancel();
    game_.play(board_.poll(now));
    game_.update();

    if (hud_.roomForBoard() != fitting_ || board_.viewport().boardSize() != game_.board().size()) fitBoard();
    const auto cell = game_.pointedOut();
    if (std::exchange(pointedOut_, cell) != cell && cell) board_.viewport().reveal(*cell);
    followHint();
    followTray();
    if (shell_.front() == this) board_.view().logPlace();
}

void GameScreen::followHint() {
    if (game_.hint() == nullptr) return proof_.hide();
    const auto fatal = game_.why() ? std::optional(game_.session().game().moves().back().move.cell) : std::nullopt;
    proof_.show(*game_.hint(), positionOf(game_.why() ? *game_.why() : game_.board()), noteOnHint(game_),
                hud_.roomForProof(), fatal);
}

void GameScreen::followTray() {
    if (!showsMore_ && !game_.warning()) return tray_.hide();
    tray_.show(hud_.moreCommands());
}

void GameScreen::draw(engine::Canvas& canvas) const {
    const common::Style style = shell_.style();
    if (!game_.isPaused()) {
        hud_.drawConfetti(canvas, effects_);
        Overlays overlays = overlaysOf(game_, board_, effects_, preferences_.get(), style.palette);
        overlays.proofStep = proof_.step();
        board_.view().draw(canvas, style, overlays);
    }
    hud_.draw(canvas);
    proof_.draw(canvas);
    tray_.draw(canvas);
}

/// Without the animations, which uncover the mines a few at a time.
std::unique_ptr<AudibleBoard> GameScreen::audibleBoard() {
    if (game_.isPaused()) return nullptr;
    return board_.audible([this](Cell cell) { return tileOf(cell, game_, board_, {}); });
}

engine::Schedule GameScreen::schedule() const {
    return {.stepping = effects_.isRunning(),
            .wakeAt = engine::earliest(game_.nextDue(), engine::earliest(board_.deadline(), zoom_.due()))};
}

void GameScreen::onHidden(engine::Instant /*now*/) {
    game_.pauseIfUnderWay();
    onMenu(common::MenuState::Open);
}

void GameScreen::onMenu(common::MenuState state) {
    game_.setWatched(state == common::MenuState::Closed);
    hud_.cancel();
    showsMore_ = false;
    if (state == common::MenuState::Open) game_.declineHelp();
    zoom_.saveNow();
}

void GameScreen::onExit(engine::Instant /*now*/) {
    game_.finish();
    zoom_.saveNow();
}

}  // namespace mines
