#pragma once

#include <SDL_events.h>

#include "engine/scene.hpp"

namespace engine {

/// Turns SDL's events into the engine's, and hands them to a scene.
class InputDispatcher {
public:
    /// Tells the scene its size if that changed, and scales later positions from window points to pixels.
    void resize(Size points, Size pixels, Scene& scene, Instant now);
    void dispatch(const SDL_Event& event, Scene& scene, Instant now) const;

private:
    std::optional<Event> translate(const SDL_Event& event) const;
    Point toPixels(int x, int y) const;

    Size points_{1, 1};
    Size pixels_{1, 1};
};

}  // namespace engine
