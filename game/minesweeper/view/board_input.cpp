#include "game/minesweeper/view/board_input.hpp"

#include <utility>

#include "game/minesweeper/view/minimap.hpp"

namespace mines {

using engine::Device;
using engine::Point;

Gesture BoardInput::button(const engine::ButtonEvent& event, const Board& board, engine::Rect minimap,
                           engine::Instant now) {
    const bool press = event.edge == engine::Edge::Press;
    const auto cell = viewport_.cellAt(event.at);
    device_ = event.device;
    cursorShown_ = false;
    if (cell) cursor_ = cell;
    drag_.reset();
    if (press && viewport_.overflows() && event.button != engine::MouseButton::Right) beginDrag(event, minimap);
    if (drag_ && !drag_->minimap.empty()) return {};

    if (event.device == Device::Mouse) return mouse_.button(event, cell, board);
    if (!press) return touch_.release(cell, board, tool_, now);
    touch_.press(cell, board, now);
    return {};
}

void BoardInput::beginDrag(const engine::ButtonEvent& event, engine::Rect minimap) {
    if (minimap.contains(event.at)) {
        drag_ = {event.at, 0, minimap};
        motion(event.at);
    } else if (viewport_.window().contains(event.at)) {
        // A quick player's mouse is often still moving, or already moving on, as the button comes up.
        const int side = viewport_.cellSide();
        drag_ = {event.at, std::max(4, event.device == Device::Finger ? side / 2 : side * 3 / 2)};
    }
}

void BoardInput::motion(Point at) {
    if (drag_ && !drag_->minimap.empty()) {
        viewport_.centreOn(Minimap::cellAt(at, drag_->minimap, viewport_));
    } else if (drag_ && kingDistance(at, drag_->from) >= drag_->slack && at != Point{-1, -1}) {
        mouse_.cancel();
        touch_.cancel();
        viewport_.pan(at - drag_->from);
        drag_->from = at;
        drag_->slack = 0;
    }
    mouse_.move(viewport_.cellAt(at));
    touch_.move(viewport_.cellAt(at));
}

void BoardInput::wheel(const engine::WheelEvent& event) {
    // A board that fits stays put, because a middle click often turns the wheel a notch. So does one that is held.
    if (!(viewport_.isTooLarge() || viewport_.isZoomed()) || drag_) return;
    viewport_.zoom(std::pow(1.15, event.up), event.at);
    viewport_.pan({static_cast<int>(-2 * event.right) * viewport_.cellSide(), 0});
    mouse_.move(viewport_.cellAt(event.at));
}

void BoardInput::pinch(const engine::PinchEvent& event) {
    cancel();
    viewport_.pan(event.moved);
    viewport_.zoom(event.scale, event.at);
}

void BoardInput::cancel() {
    mouse_.cancel();
    touch_.cancel();
    drag_.reset();
}

Pointing BoardInput::pointing(const Board& board) const {
    if (cursorShown_) return {};
    return device_ == Device::Finger ? touch_.pointing(board) : mouse_.pointing(board);
}

/// Says whether it was in view already. A key never acts on a cell that the player can't see is chosen.
bool BoardInput::showCursor() {
    const bool inView = cursor_ && viewport_.visibleCells().contains(*cursor_);
    if (!inView) cursor_ = viewport_.visibleCells().centre();
    return std::exchange(cursorShown_, true) && inView;
}

void BoardInput::arrow(Point direction, engine::Modifier modifier) {
    if (modifier == engine::Modifier::Shift) {
        const int step = -4 * viewport_.cellSide();
        return viewport_.pan({direction.x * step, direction.y * step});
    }
    if (!showCursor()) return;
    const int step = modifier == engine::Modifier::Control ? 5 : 1;
    const Point from = viewport_.toShown(*cursor_);
    cursor_ = viewport_.toCell({std::clamp(from.x + direction.x * step, 0, viewport_.shown().w - 1),
                                std::clamp(from.y + direction.y * step, 0, viewport_.shown().h - 1)});
    viewport_.reveal(*cursor_);
}

Gesture BoardInput::key(const engine::KeyEvent& event, const Board& board) {
    const auto acts = [&] { return !event.repeat && event.modifier <= engine::Modifier::Shift && showCursor(); };
    switch (event.key) {
        case SDLK_LEFT: arrow({-1, 0}, event.modifier); break;
        case SDLK_RIGHT: arrow({1, 0}, event.modifier); break;
        case SDLK_UP: arrow({0, -1}, event.modifier); break;
        case SDLK_DOWN: arrow({0, 1}, event.modifier); break;
        case SDLK_SPACE:
        case SDLK_RETURN: return acts() ? digAt(*cursor_, board) : Gesture{};
        case SDLK_f: return acts() ? markAt(*cursor_) : Gesture{};
        case SDLK_c: return acts() ? chordAt(*cursor_) : Gesture{};
        default: break;
    }
    return {};
}

}  // namespace mines
