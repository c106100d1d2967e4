#include "game/minesweeper/view/board/board_input.hpp"

#include <utility>

#include "game/common/ui/click_tracker.hpp"

namespace mines {

using engine::Device;
using engine::Point;

engine::Event BoardInput::withTouchMode(engine::Event event, bool touchMode) const {
    auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button != nullptr && touchMode && button->button == engine::MouseButton::Left && !mouse_.isMarkingByLeft() &&
        button->modifier != engine::Modifier::Control)
        button->device = Device::Finger;
    return event;
}

Gesture BoardInput::handle(const engine::Event& event, const Board& board, engine::Instant now) {
    if (const auto* pressed = std::get_if<engine::ButtonEvent>(&event)) return button(*pressed, board, now);
    if (const auto* typed = std::get_if<engine::KeyEvent>(&event)) return key(*typed, board);
    if (const auto* motion = std::get_if<engine::MotionEvent>(&event)) {
        pointer_ = motion->at;
        if (const auto cell = viewport_.cellAt(motion->at)) {
            cursor_ = cell;
            cursorShown_ = false;
        }
        mouse_.move(viewport_.cellAt(motion->at));
        touch_.move(viewport_.cellAt(motion->at));
    }
    if (const auto* wheel = std::get_if<engine::WheelEvent>(&event)) mouse_.move(viewport_.cellAt(wheel->at));
    if (common::callsPressOff(event)) cancel();
    return {};
}

Gesture BoardInput::button(const engine::ButtonEvent& event, const Board& board, engine::Instant now) {
    const auto cell = viewport_.cellAt(event.at);
    device_ = event.device;
    cursorShown_ = false;
    if (cell) cursor_ = cell;

    if (event.device == Device::Mouse) return mouse_.button(event, cell, board, tool_);
    if (event.edge == engine::Edge::Release) return touch_.release(cell, board, tool_, now);
    touch_.press(cell, board, now);
    return {};
}

void BoardInput::cancel() {
    mouse_.cancel();
    touch_.cancel();
    held_.reset();
}

Gesture BoardInput::pad(const engine::PadEvent& event, const Board& board, engine::Instant now) {
    constexpr engine::Millis kFirstRepeat{280};
    const auto direction = directionOf(event.button);
    if (event.edge == engine::Edge::Release) {
        if (held_ && direction == held_->direction) held_.reset();
        return {};
    }
    pointer_.reset();
    if (direction) {
        arrow(*direction, engine::Modifier::None);
        held_ = {*direction, now + kFirstRepeat};
    }
    if (event.button == engine::PadButton::A && showCursor()) return digAt(*cursor_, board);
    if (event.button == engine::PadButton::X && showCursor()) return markAt(*cursor_);
    return {};
}

Gesture BoardInput::poll(engine::Instant now) {
    constexpr engine::Millis kRepeat{70};
    if (held_ && now >= held_->repeatAt) {
        arrow(held_->direction, engine::Modifier::None);
        held_->repeatAt = now + kRepeat;
    }
    return touch_.poll(now);
}

std::optional<engine::Instant> BoardInput::deadline() const {
    return engine::earliest(touch_.deadline(), held_ ? std::optional(held_->repeatAt) : std::nullopt);
}

Pointing BoardInput::pointing(const Board& board) const {
    if (cursorShown_) return {};
    return device_ == Device::Finger ? touch_.pointing(board) : mouse_.pointing(board);
}

/// Says whether it was in view already. A key never acts on a cell that the player can't see is chosen.
bool BoardInput::showCursor() {
    const bool inView = cursor_ && viewport_.visibleCells().contains(*cursor_);
    if (!inView) cursor_ = viewport_.visibleCells().centre();
    const bool wasShown = cursorShown_;
    cursorShown_ = true;
    return wasShown && inView;
}

void BoardInput::arrow(Point direction, engine::Modifier modifier) {
    pointer_.reset();
    if (!showCursor()) return;
    const int step = modifier == engine::Modifier::Control ? 5 : 1;
    const Point from = viewport_.toShown(*cursor_);
    cursor_ = viewport_.toCell({std::clamp(from.x + direction.x * step, 0, viewport_.shown().w - 1),
                                std::clamp(from.y + direction.y * step, 0, viewport_.shown().h - 1)});
    viewport_.reveal(*cursor_);
}

/// The one under the pointer, if that moved last; or else the cursor's, if it showed already.
std::optional<Cell> BoardInput::cellForKey() {
    if (const auto cell = pointer_ ? viewport_.cellAt(*pointer_) : std::nullopt) return cell;
    return showCursor() ? cursor_ : std::nullopt;
}

Gesture BoardInput::key(const engine::KeyEvent& event, const Board& board) {
    if (const auto direction = directionOf(event.key)) arrow(*direction, event.modifier);
    const bool digs = event.key == SDLK_SPACE || event.key == SDLK_RETURN;
    const bool plays = digs || event.key == SDLK_f || event.key == SDLK_c;
    if (event.repeat || event.modifier > engine::Modifier::Shift || !plays) return {};
    const auto cell = cellForKey();
    if (!cell) return {};
    if (digs) return digAt(*cell, board);
    return event.key == SDLK_f ? markAt(*cell) : chordAt(cell);
}

}  // namespace mines
