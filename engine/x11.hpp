#pragma once

#include "engine/event_clock.hpp"

namespace engine {

/// Tells a clock the X server's times of presses and releases, for as long as it lives. It takes SDL's event filter.
class X11Times {
public:
    explicit X11Times(EventClock& clock);
    ~X11Times();
    X11Times(const X11Times&) = delete;
    X11Times& operator=(const X11Times&) = delete;
};

}  // namespace engine
