#include "game/minesweeper/view/board/navigator.hpp"

#include "game/minesweeper/view/board/minimap.hpp"

namespace mines {

using engine::Point;

void Navigator::button(const engine::ButtonEvent& event, engine::Rect minimap) {
    drag_.reset();
    if (event.edge != engine::Edge::Press || event.button == engine::MouseButton::Right || !viewport_.overflows())
        return;
    if (minimap.contains(event.at)) {
        drag_ = {event.at, 0, minimap};
        motion(event.at);
    } else if (viewport_.window().contains(event.at)) {
        // A quick player's mouse is often still moving, or already moving on, as the button comes up.
        const int side = viewport_.cellSide();
        drag_ = {event.at, std::max(4, event.device == engine::Device::Finger ? side / 2 : side * 3 / 2)};
    }
}

void Navigator::motion(Point at) {
    if (!drag_ || at == engine::MotionEvent::kOutside) return;
    if (!drag_->minimap.empty()) {
        viewport_.centreOn(Minimap::cellAt(at, drag_->minimap, viewport_));
    } else if (kingDistance(at, drag_->from) >= drag_->slack) {
        viewport_.pan(at - drag_->from);
        drag_ = {at, 0};
    }
}

void Navigator::wheel(const engine::WheelEvent& event) {
    // A middle click often turns the wheel a notch. So a board that fits stays put, as does one that is held.
    if (!(viewport_.isTooLarge() || viewport_.overflows()) || drag_) return;
    viewport_.zoom(std::pow(1.15, event.up), event.at);
    viewport_.pan({static_cast<int>(-2 * event.right) * viewport_.cellSide(), 0});
}

void Navigator::pinch(const engine::PinchEvent& event) {
    cancel();
    viewport_.pan(event.moved);
    viewport_.zoom(event.scale, event.at);
}

bool Navigator::run(Command command) {
    constexpr double kZoomStep = 1.25;
    if (command < Command::PanLeft || command > Command::ZoomNormal) return false;
    const int panStep = -4 * viewport_.cellSide();
    if (const auto way = directionOf(command)) viewport_.pan({way->x * panStep, way->y * panStep});
    if (command == Command::ZoomIn) viewport_.zoom(kZoomStep, viewport_.window().centre());
    if (command == Command::ZoomOut) viewport_.zoom(1 / kZoomStep, viewport_.window().centre());
    if (command == Command::ZoomNormal) viewport_.resetZoom();
    return true;
}

}  // namespace mines
