#include <algorithm>
#include <variant>

#include "game/minesweeper/view/screens/game/game_screen.hpp"

// Which part of the game's screen an event belongs to.
namespace mines {
namespace {

constexpr engine::Millis kLongestGapInBurst{400};

}  // namespace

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

}  // namespace mines
