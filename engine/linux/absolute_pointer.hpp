#pragma once

#include <SDL_events.h>

#include <vector>

#include "engine/core/geometry.hpp"

struct input_event;  // NOLINT(readability-identifier-naming): Linux chose the name

namespace engine {

/// Turns the kernel's reports from a pointer that gives its position, not its movement, into SDL's mouse events.
/// Virtual machines, KVM switches and some touch screens have such a pointer.
class AbsolutePointer {
public:
    struct Axis {
        int value = 0;
        int least = 0;
        int most = 0;
    };

    AbsolutePointer(Axis x, Axis y, Size screen) : x_(x), y_(y), screen_(screen) {}

    /// Gives nothing until a report is complete, since its position may come after its buttons.
    std::vector<SDL_Event> feed(const input_event& event);

private:
    std::vector<SDL_Event> finishReport();

    Axis x_;
    Axis y_;
    Size screen_;
    std::vector<SDL_Event> pending_;
};

}  // namespace engine
