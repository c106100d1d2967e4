#include "game/minesweeper/view/screens/game/hud.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/screens/game/counters.hpp"
#include "game/minesweeper/view/screens/game/status.hpp"

namespace mines {

Hud::Hud(const GameInPlay& game, const PlayableBoard& board, const ZoomMemory& zoom, const Settings& settings,
         const common::Shell& shell)
    : game_(game), board_(board), zoom_(zoom), settings_(settings), shell_(shell) {}

Click Hud::handle(const engine::Event& event) {
    constexpr engine::Millis kLongestGapInBurst{400};
    revealBarIfAskedFor(event);
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button == nullptr && !std::holds_alternative<engine::MotionEvent>(event) && !common::callsPressOff(event))
        return {};
    // The result may have come to lie where cells just were.
    const bool stray = button != nullptr && shell_.now() < strayUntil_ && boardAtEnd_.contains(button->at);
    if (stray) strayUntil_ = std::max(strayUntil_, shell_.now() + kLongestGapInBurst);
    const Layout places = layout();
    const bool wasOnButton = buttons_.pressed().has_value();
    const auto clicked = buttons_.handle(event, [&](engine::Point at) {
        const auto found = places.buttonAt(at);
        return found && found->ofResult && stray ? std::nullopt : found;
    });
    if (button == nullptr) return {};

    if (clicked) return {true, clicked->command};
    if (wasOnButton || buttons_.pressed()) return {true};
    const bool isPress = button->edge == engine::Edge::Press;
    if (isPress && places.message.contains(button->at)) return {true, Command::Dismiss};
    if (!isPress && game_.isPaused() && places.board.room.contains(button->at)) return {true, Command::Resume};
    return {};
}

common::Meaning Hud::meaningAt(engine::Point point) const {
    const Layout places = layout();
    Command command = game_.isPaused() ? Command::Resume : Command::Open;
    if (places.message.contains(point)) command = Command::Dismiss;
    const auto button = places.buttonAt(point);
    if (button) command = button->command;
    return {.control = static_cast<int>(command),
            .subject = button && button->ofResult && resultOpened_ ? "opened" : ""};
}

/// A finger has to lift first, or it would press a button that it couldn't see.
void Hud::revealBarIfAskedFor(const engine::Event& event) {
    if (!settings_.quiet) return;
    const auto* motion = std::get_if<engine::MotionEvent>(&event);
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    const auto isOffBoard = [this](engine::Point at) {
        return at.y >= 0 && !roomForBoard().room.inset(-shell_.style().scale(Layout::kMargin)).contains(at);
    };
    if (motion != nullptr) barRevealed_ = isOffBoard(motion->at);
    if (button != nullptr && button->edge == engine::Edge::Release) barRevealed_ = isOffBoard(button->at);
}

void Hud::noteEnd() {
    constexpr engine::Millis kTimeToSeeTheEnd{1000};
    strayUntil_ = shell_.now() + kTimeToSeeTheEnd;
    boardAtEnd_ = board_.viewport().boardArea().intersection(board_.viewport().window());
}

bool Hud::offers(Command command) const {
    const Board& board = game_.board();
    switch (command) {
        case Command::Undo: return game_.session().canUndo();
        case Command::Retry: return board.field().has_value();
        case Command::Pause:
        case Command::Hint:
        case Command::Odds:
        case Command::AutoPlay: return !board.isOver();
        case Command::Analyse: return board.phase() != Phase::Ready;
        case Command::Resume: return game_.isPaused();
        case Command::PlayAgain:
        case Command::Replay:
        case Command::Details: return board.isOver();
        case Command::AskGuess: return board.setup().rules.guessing != Guessing::Luck && !board.isOver();
        case Command::Lesson: return game_.hint() != nullptr && lessonOf(*game_.hint());
        case Command::OpenHinted: return game_.hint() != nullptr && !game_.why() && !game_.hint()->isGuess();
        case Command::BackToGame: return game_.session().restartGoesBack();
        case Command::AcceptHelp: return game_.warning().has_value();
        case Command::Dismiss: return game_.hasExplanation();
        case Command::NextDaily: return board.isOver() && nextDailyOf(game_.session());
        case Command::Reply: return board.isOver() && resultCommandsOf(game_).main == command;
        case Command::ProtectFlags:
        case Command::StartSafely: return board.isOver() && resultCommandsOf(game_).remedy == command;
        case Command::Tutorial: return settings_.welcome;
        case Command::Why: return game_.loss() != nullptr && game_.loss()->proof;
        default: return true;
    }
}

HudParts Hud::parts() const {
    const Board& board = game_.board();
    HudParts parts{.board = board.size(),
                   .fixedSide = zoom_.fixedSide(shell_.size().pixelsPerPoint),
                   .rail = shell_.style().scale.isForFingers() || settings_.toolSwitch || board_.tool() == Tool::Flag,
                   .buttons = !settings_.quiet || barRevealed_,
                   .counters = settings_.counters,
                   .restart = offers(Command::BackToGame) ? Command::BackToGame : Command::Restart,
                   .resultOpened = resultOpened_,
                   .notice = shell_.showsNotice(),
                   .unsavedSign = shell_.showsUnsavedSign()};
    if (board.isOver() && !settings_.quiet) {
        parts.result = resultCommandsOf(game_);
        if (parts.result->main == Command::Restart) parts.result->main = parts.restart;
    }
    return parts;
}

Layout Hud::layout() const {
    HudParts shown = parts();
    shown.message = status().has_value();
    shown.proof = game_.hint() != nullptr;
    const bool stripIsFree = !shown.message && !shown.notice && !game_.board().isOver();
    if (offers(Command::AskGuess)) shown.offers.push_back(Command::AskGuess);
    if (settings_.welcome && stripIsFree) shown.offers.push_back(Command::Tutorial);
    return {shell_.window(), shell_.style().scale, shown};
}

Tray::Contents Hud::moreCommands() const {
    const Layout places = bareLayout();
    Tray::Contents tray{.corner = {places.bar.right(), places.bar.bottom() + places.scale(6)}};
    if (const auto& warning = game_.warning()) {
        tray.question = questionAbout(*warning);
        tray.commands = {Command::CloseTray, Command::AcceptHelp};
        return tray;
    }
    for (const Command command : {Command::Undo, Command::Pause, Command::Odds, Command::AutoPlay, Command::Retry,
                                  Command::Replay, Command::Analyse, Command::Share}) {
        const auto isInBar = [&](const HudButton& button) { return button.command == command && !button.ofResult; };
        if (std::ranges::none_of(places.buttons, isInBar)) tray.commands.push_back(command);
        if (!offers(command)) tray.unavailable.push_back(command);
    }
    return tray;
}

ProofRoom Hud::roomForProof() const {
    const Layout places = bareLayout();
    ProofRoom room{places.stage, places.strip};
    for (const Command action : {Command::Lesson, Command::OpenHinted}) {
        if (offers(action)) room.actions.push_back(action);
    }
    return room;
}

std::optional<Status> Hud::status() const {
    return game_.hint() != nullptr ? std::nullopt : statusOf(game_.session(), game_.assistant());
}

HudContents Hud::contents() const {
    const Session& session = game_.session();
    const Board& board = game_.board();
    Face face = board_.pointing(board).pressing == Pressing::Nothing ? Face::Smiling : Face::Tense;
    if (board.isOver()) face = board.phase() == Phase::Won ? Face::Cool : Face::Dead;
    const std::string level = titleOf(board.setup().board);
    const Rules& rules = board.setup().rules;
    const bool practice = session.isPractice();
    const std::string asPractice = practice ? tr("Practice") : "";
    const auto day = dayOfDaily(board.setup());
    const std::string daily = day ? tr("Daily {date}", {{"date", notationOf(*day)}}) : "";
    const bool namesRules = !day && (!practice || rules.guessing != Guessing::Luck);
    HudContents hud{.game = common::facts({daily, level, asPractice, titleOf(rules)}),
                    .shortGame = common::facts({day == today() ? tr("Daily") : daily, level, asPractice,
                                                namesRules ? shortTitleOf(rules) : ""}),
                    .minesLeft = board.minesLeft(),
                    .clock = clockText(session.game().clock().elapsed(shell_.now()),
                                       board.isOver() ? Precision::Hundredths : Precision::Seconds),
                    .face = game_.isPaused() ? Face::Asleep : face,
                    .status = status(),

                    .tool = board_.tool()};
    if (!settings_.showsClock && !board.isOver()) hud.clock.clear();
    if (session.result()) hud.result = resultCardOf(game_);
    if (settings_.counters)
        hud.counters = countersOf(session.game(), game_.assistant().par(), shell_.now(),
                                  settings_.showsClock ? TimeInPlay::Shown : TimeInPlay::Hidden);
    for (const HudButton& button : layout().buttons) {
        if (!offers(button.command)) hud.unavailable.push_back(button.command);
    }
    return hud;
}

void Hud::draw(engine::Canvas& canvas) const {
    const Layout places = layout();
    if (game_.isPaused()) drawPause(canvas, shell_.style(), places.board.room);
    drawHud(canvas, shell_.style(), places, contents(), buttons_);
}

void Hud::drawConfetti(engine::Canvas& canvas, const Effects& effects) const {
    if (settings_.quiet || !effects.celebrates()) return;
    const Layout places = layout();
    effects.drawConfetti(canvas, shell_.style(), places.counter.united(places.clock), places.resultStrip);
}

}  // namespace mines
