#pragma once

#include <SDL_events.h>

#include <optional>
#include <vector>

#include "engine/core/geometry.hpp"

namespace engine {

/// Whether the event comes from fingers on a touchpad, where their position isn't a place on the screen.
bool isFromTouchpad(const SDL_Event& event);

/// Where the pointer is on the console. No desktop is there to move it for a touchpad: one finger moves it, and a click
/// with two fingers down is a right click. A tap is no click, so a resting palm opens no mine.
class ConsolePointer {
public:
    /// A touchpad's event becomes motion, or nothing.
    std::optional<SDL_Event> slide(const SDL_TouchFingerEvent& event, Size window);
    /// Follows a mouse's motion, and gives buttons and the wheel the pointer's position.
    SDL_Event follow(SDL_Event event);

    /// Where the pointer has gone since the last call, if anywhere.
    std::optional<Point> takeMove();

private:
    struct Finger {
        SDL_FingerID id = 0;
        SDL_FPoint at{};
    };

    Point position() const { return {static_cast<int>(at_.x), static_cast<int>(at_.y)}; }

    SDL_FPoint at_{};
    bool moved_ = false;
    std::vector<Finger> fingers_;
    Uint8 leftActsAs_ = SDL_BUTTON_LEFT;  ///< from its press to its release
};

}  // namespace engine
