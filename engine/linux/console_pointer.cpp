#include "engine/linux/console_pointer.hpp"

#include <utility>

namespace engine {

bool isFromTouchpad(const SDL_Event& event) {
    if (event.type != SDL_FINGERDOWN && event.type != SDL_FINGERMOTION && event.type != SDL_FINGERUP) return false;
    // Asked about a device that it doesn't know, such as one just unplugged, SDL resets them all.
    for (int index = 0; index < SDL_GetNumTouchDevices(); ++index) {
        if (SDL_GetTouchDevice(index) != event.tfinger.touchId) continue;
        const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.tfinger.touchId);
        return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    }
    return false;
}

std::optional<SDL_Event> ConsolePointer::slide(const SDL_TouchFingerEvent& event, Size window) {
    const auto finger = std::ranges::find(fingers_, event.fingerId, &Finger::id);
    if (finger == fingers_.end()) {
        if (event.type == SDL_FINGERDOWN) fingers_.push_back({event.fingerId, {event.x, event.y}});
        return std::nullopt;
    }
    if (event.type == SDL_FINGERUP) {
        fingers_.erase(finger);
        return std::nullopt;
    }
    const SDL_FPoint before = std::exchange(finger->at, {event.x, event.y});
    if (fingers_.size() > 1) return std::nullopt;

    // A stroke across the whole pad goes across the whole screen.
    const auto moved = [](float from, float share, int length) {
        return std::clamp(from + share * static_cast<float>(length), 0.F, static_cast<float>(length - 1));
    };
    at_ = {moved(at_.x, event.x - before.x, window.w), moved(at_.y, event.y - before.y, window.h)};
    moved_ = true;
    return SDL_Event{.motion = {.type = SDL_MOUSEMOTION, .x = position().x, .y = position().y}};
}

SDL_Event ConsolePointer::follow(SDL_Event event) {
    if (event.type == SDL_MOUSEMOTION && event.motion.which != SDL_TOUCH_MOUSEID) {
        if (position() == Point{event.motion.x, event.motion.y}) return event;
        at_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
        moved_ = true;
    } else if (event.type == SDL_MOUSEWHEEL) {
        event.wheel.mouseX = position().x;
        event.wheel.mouseY = position().y;
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        event.button.x = position().x;
        event.button.y = position().y;
        if (event.button.button != SDL_BUTTON_LEFT) return event;
        if (event.type == SDL_MOUSEBUTTONDOWN) leftActsAs_ = fingers_.size() > 1 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
        event.button.button = leftActsAs_;
    }
    return event;
}

std::optional<Point> ConsolePointer::takeMove() {
    if (!moved_) return std::nullopt;
    moved_ = false;
    return position();
}

}  // namespace engine
