#include "game/minesweeper/view/input/board_input.hpp"

#include <utility>

#include "game/common/ui/click_tracker.hpp"

namespace mines {

using engine::Device;
using engine::Point;

Gesture BoardInput::handle(const engine::Event& event, const Board& board, engine::Instant now) {
    if (const auto* pressed = std::get_if<engine::ButtonEvent>(&event)) return button(*pressed, board, now);
    if (const auto* typed = std::get_if<engine::KeyEvent>(&event)) return key(*typed, board);
    if (const auto* motion = std::get_if<engine::MotionEvent>(&event)) {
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

    if (event.device == Device::Mouse) return mouse_.button(event, cell, board);
    if (event.edge == engine::Edge::Release) return touch_.release(cell, board, tool_, now);
    touch_.press(cell, board, now);
    return {};
}

void BoardInput::cancel() {
    mouse_.cancel();
    touch_.cancel();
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
    if (!showCursor()) return;
    const int step = modifier == engine::Modifier::Control ? 5 : 1;
    const Point from = viewport_.toShown(*cursor_);
    cursor_ = viewport_.toCell({std::clamp(from.x + direction.x * step, 0, viewport_.shown().w - 1),
                                std::clamp(from.y + direction.y * step, 0, viewport_.shown().h - 1)});
    viewport_.reveal(*cursor_);
}

Gesture BoardInput::key(const engine::KeyEvent& event, const Board& board) {
    const auto acts = [&] { return !event.repeat && event.modifier <= engine::Modifier::Shift && showCursor(); };
    if (const auto direction = directionOf(event.key)) arrow(*direction, event.modifier);
    switch (event.key) {
        case SDLK_SPACE:
        case SDLK_RETURN: return acts() ? digAt(*cursor_, board) : Gesture{};
        case SDLK_f: return acts() ? markAt(*cursor_) : Gesture{};
        case SDLK_c: return acts() ? chordAt(*cursor_) : Gesture{};
        default: break;
    }
    return {};
}

}  // namespace mines
