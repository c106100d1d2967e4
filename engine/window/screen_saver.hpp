#pragma once

#include <SDL_events.h>

#include <optional>

#include "engine/core/time.hpp"

namespace engine {

/// Holds the desktop's screen saver off while a gamepad is in use, because desktops count only keys and pointers.
class ScreenSaver {
public:
    /// After the pad's last use. It is long enough for a think, and about what a desktop waits for keys.
    static constexpr std::chrono::minutes kHeldOffFor{5};

    void note(const SDL_Event& event, Instant now);
    void update(Instant now);

private:
    std::optional<Instant> heldOffUntil_;
};

}  // namespace engine
