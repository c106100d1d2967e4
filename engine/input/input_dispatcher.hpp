#pragma once

#include <SDL_events.h>

#include <array>
#include <map>
#include <vector>

#include "engine/scene.hpp"

namespace engine {

struct WindowSize {
    Size units{1, 1};  ///< in which SDL gives positions
    Size pixels{1, 1};
    float unitsPerPoint = 1;

    friend bool operator==(const WindowSize&, const WindowSize&) = default;
};

/// What the key in that place is reported as, on the layout in use.
SDL_Keycode keyAt(SDL_Scancode place);

/// Turns SDL's events into the engine's, and hands them to a scene. Unplugging a gamepad is like losing the focus.
class InputDispatcher {
public:
    /// Tells the scene its size if that changed, and scales later positions from units to pixels.
    void resize(WindowSize size, Scene& scene, Instant now);
    void dispatch(const SDL_Event& event, Scene& scene, Instant now);

private:
    struct Finger {
        SDL_FingerID id = 0;
        Point at;
    };

    std::optional<Event> translate(const SDL_Event& event);
    Event translateKey(const SDL_KeyboardEvent& event);
    std::optional<Event> translateFinger(const SDL_TouchFingerEvent& event);
    std::optional<Event> moveFinger(Finger& finger, Point to);
    void tilt(const SDL_ControllerAxisEvent& event, Scene& scene, Instant now);
    Point toPixels(int x, int y) const;

    WindowSize size_;
    std::map<SDL_Scancode, SDL_Keycode> heldKeys_;    ///< as they went down: NumLock may change meanwhile
    std::vector<Finger> fingers_;                     ///< two at most
    bool pinched_ = false;                            ///< since the first of them came down
    std::array<std::optional<PadButton>, 2> tilted_;  ///< the direction that each axis of the stick holds down
};

}  // namespace engine
