#include "game/common/ui/click_tracker.hpp"

namespace common {

bool callsPressOff(const engine::Event& event) {
    const auto* focus = std::get_if<engine::FocusEvent>(&event);
    return (focus != nullptr && focus->focus == engine::Focus::Lost) ||
           std::holds_alternative<engine::PinchEvent>(event);
}

}  // namespace common
