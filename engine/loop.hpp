#pragma once

#include "engine/scene.hpp"

namespace engine {

/// The outside world, as the loop sees it. Tests supply one with a fake clock.
class Platform {
public:
    virtual ~Platform() = default;
    virtual Instant now() const = 0;
    virtual bool isOpen() const = 0;
    /// The time between two refreshes of the display.
    virtual Duration refreshInterval() const = 0;
    /// Sleeps until there is an event or `deadline` has passed, then hands the scene every waiting event.
    virtual void pump(Scene& scene, std::optional<Instant> deadline) = 0;
    virtual void present(const Scene& scene) = 0;
    /// The scene to tell if the process has to end in the middle of a call. Null for none.
    virtual void setSceneToSave(Scene* /*scene*/) {}
};

/// The fixed-timestep loop. Returns when the platform closes.
void runLoop(Platform& platform, Scene& scene);

}  // namespace engine
