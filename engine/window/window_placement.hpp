#pragma once

#include <SDL_video.h>

#include "engine/core/time.hpp"
#include "engine/graphics/sdl.hpp"
#include "engine/window/window_options.hpp"

namespace engine {

/// Gives a window its size, fullscreen or not. A window manager is only asked, since it knows best where a window
/// fits; without one, we size the window ourselves.
class WindowPlacement {
public:
    /// Hidden, so that a renderer can be tried on it first.
    WindowHandle create(const WindowOptions& options);
    /// Call it once the renderer is made, which may replace the system's window and forget its limits.
    void show(SDL_Window& window) const;
    void toggleFullscreen(SDL_Window& window, Instant now);
    /// Some time after leaving fullscreen, makes sure that the window did shrink.
    void update(SDL_Window& window, Instant now);
    std::optional<Instant> nextUpdate() const { return checkAt_; }

    /// The window's size has changed.
    void noteSize(SDL_Window& window);
    /// In points.
    std::optional<Size> chosenSize() const { return chosenSize_; }
    /// SDL counts a window's size and the pointer's place in units: points on Wayland, but pixels on X11.
    float unitsPerPoint() const { return unitsPerPoint_; }

private:
    std::optional<Size> chosenSize_;
    Size windowedSize_;
    float unitsPerPoint_ = 1;
    std::optional<Instant> checkAt_;
    bool unmanaged_ = false;
};

}  // namespace engine
