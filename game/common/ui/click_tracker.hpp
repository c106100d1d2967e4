#pragma once

#include <optional>
#include <utility>

#include "engine/event.hpp"

namespace common {

enum class ButtonState { Idle, Hovered, Pressed, Disabled };

/// Follows the pointer over a set of buttons. A click is a left press and release on the same one.
template <class Id>
class ClickTracker {
public:
    void move(std::optional<Id> under) { hovered_ = under; }

    /// Returns the button that was clicked, if one was.
    std::optional<Id> button(const engine::ButtonEvent& event, std::optional<Id> under) {
        hovered_ = under;
        if (event.button != engine::MouseButton::Left) return std::nullopt;
        if (event.edge == engine::Edge::Press) {
            pressed_ = under;
            return std::nullopt;
        }
        if (event.device == engine::Device::Finger) hovered_.reset();
        return std::exchange(pressed_, std::nullopt) == under ? under : std::nullopt;
    }

    /// The button on which the current press began.
    const std::optional<Id>& pressed() const { return pressed_; }

    ButtonState state(const Id& id) const {
        if (hovered_ != id) return ButtonState::Idle;
        return pressed_ == id ? ButtonState::Pressed : ButtonState::Hovered;
    }

private:
    std::optional<Id> hovered_;
    std::optional<Id> pressed_;
};

}  // namespace common
