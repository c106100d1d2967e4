#pragma once

#include <string>

#include "engine/core/geometry.hpp"

namespace engine {

enum class RendererChoice { Auto, Gpu, Software };
enum class WindowMode { Fullscreen, Windowed };

struct WindowOptions {
    std::string title;
    WindowMode mode = WindowMode::Fullscreen;
    RendererChoice renderer = RendererChoice::Auto;
    Size size{1200, 720};  ///< when windowed, in points; less on a small display
};

}  // namespace engine
