#pragma once

#include <optional>
#include <utility>

#include "engine/input/event.hpp"

namespace common {

enum class ButtonState { Idle, Hovered, Pressed, Disabled };
/// A screen has one main action.
enum class Emphasis { Plain, Main };

/// After it, whatever is held down will get no release.
bool callsPressOff(const engine::Event& event);

/// Follows the pointer over a set of buttons. A click is a left press and release on the same one.
template <class Id>
class ClickTracker {
public:
    /// Follows any event: the pointer's, and those that call a press off. `at` gives the button at a point, if there is
    /// one. Returns the button that was clicked.
    template <class At>
    std::optional<Id> handle(const engine::Event& event, At at) {
        if (const auto* pressed = std::get_if<engine::ButtonEvent>(&event)) return button(*pressed, at(pressed->at));
        if (const auto* moved = std::get_if<engine::MotionEvent>(&event)) move(at(moved->at));
        if (callsPressOff(event)) *this = {};
        return std::nullopt;
    }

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
        const bool clicked = pressed_ == under;
        pressed_.reset();
        return clicked ? under : std::nullopt;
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
