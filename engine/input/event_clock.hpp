#pragma once

#include <SDL_events.h>

#include <vector>

#include "engine/core/time.hpp"
#include "engine/input/event.hpp"

namespace engine {

/// Says when each event happened. Events pile up while a slow frame is drawn, and SDL 2 stamps them only as it fetches
/// them, so a tap could pass for a long press, or a long press for a tap. X11 and the kernel know the real times of
/// presses and releases, and note() takes those. Without them, a press counts as late and a release as early as it can
/// have been, so that our own delay is never taken for the player's.
class EventClock {
public:
    /// The left button, or a finger on the screen, really went down or up at `time`.
    void note(Edge edge, Instant time);
    /// Every event up to `time` has been handed on.
    void caughtUp(Instant time);
    /// We were waiting for events until `time`, so one whose real time is unknown can't have come much earlier.
    void listenedUntil(Instant time) { listened_ = time; }
    /// `stamp` is SDL's time for the event, and `fetched` is when we asked SDL for it. The results never run backwards.
    Instant timeOf(const SDL_Event& event, Instant stamp, Instant fetched);

private:
    struct Noted {
        Edge edge;
        Instant time;
    };

    std::vector<Noted> noted_;
    Instant listened_;
    Instant latest_;
};

}  // namespace engine
