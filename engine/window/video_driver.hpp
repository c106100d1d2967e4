#pragma once

#include <SDL_video.h>

#include <string_view>

namespace engine {

enum class VideoDriver { X11, Wayland, Console, Other };

/// The one that SDL started.
inline VideoDriver videoDriver() {
    const char* started = SDL_GetCurrentVideoDriver();
    const std::string_view name = started != nullptr ? started : "";
    if (name == "x11") return VideoDriver::X11;
    if (name == "wayland") return VideoDriver::Wayland;
    return name == "KMSDRM" || name == "kmsdrm" ? VideoDriver::Console : VideoDriver::Other;
}

}  // namespace engine
