#pragma once

#include "engine/input/event_clock.hpp"

// What only the X server can tell us.
namespace engine {

/// False on a bare X server, as in a kiosk, where nobody but us makes a window fullscreen.
bool hasWindowManager(SDL_Window& window);

/// The desktop's scale, by its Xft.dpi. X11 has none of its own, and counts a window's size in pixels.
float desktopScale(SDL_Window& window);

/// Tells a clock the X server's times of presses and releases, for as long as it lives. It takes SDL's event filter.
class X11Times {
public:
    explicit X11Times(EventClock& clock);
    ~X11Times();
    X11Times(const X11Times&) = delete;
    X11Times& operator=(const X11Times&) = delete;
};

}  // namespace engine
