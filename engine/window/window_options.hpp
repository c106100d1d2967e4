#pragma once

#include <string>

#include "engine/core/geometry.hpp"

namespace engine {

enum class RendererChoice { Auto, Gpu, Software };
enum class WindowMode { Fullscreen, Windowed };

/// Whether the scene is to get PadEvents.
enum class Gamepads {
    Ignored,
    Used,
    WhenPlugged,  ///< the same, but it costs no time and no wake-ups until a gamepad's device file exists
};
/// Whether the player ever types text, and so needs dead keys.
enum class Typing { Never, Sometimes };

struct WindowOptions {
    std::string title;
    WindowMode mode = WindowMode::Fullscreen;
    RendererChoice renderer = RendererChoice::Auto;
    Size size{1200, 720};  ///< when windowed, in points; less on a small display
    Gamepads gamepads = Gamepads::Ignored;
    Typing typing = Typing::Never;
};

}  // namespace engine
