#include "game/common/ui/echo_filter.hpp"

namespace common {

bool EchoFilter::swallows(const engine::Event& event, engine::Instant now) {
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    const auto trigger = pressedIn(event);
    if (!trigger && (button == nullptr || button->edge != engine::Edge::Press)) return false;
    const bool same = trigger == trigger_ && (trigger || kingDistance(button->at, at_) <= kSlack);
    if (!same) until_ = {};
    return now < until_;
}

void EchoFilter::noteChangeBy(const engine::Event& event, engine::Instant now) {
    if (const auto* button = std::get_if<engine::ButtonEvent>(&event)) at_ = button->at;
    trigger_ = pressedIn(event);
    until_ = now + kDoublePress;
}

}  // namespace common
