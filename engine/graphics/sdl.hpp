#pragma once

#include <SDL_error.h>
#include <SDL_render.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "engine/core/geometry.hpp"

namespace engine {

template <auto Release>
struct Releaser {
    void operator()(auto* handle) const { Release(handle); }
};

/// Owns a handle from a C library.
template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

using WindowHandle = Handle<SDL_Window, SDL_DestroyWindow>;
using RendererHandle = Handle<SDL_Renderer, SDL_DestroyRenderer>;
using TextureHandle = Handle<SDL_Texture, SDL_DestroyTexture>;
using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;

/// A failed SDL call: what we were doing, then SDL's reason.
class SdlError : public std::runtime_error {
public:
    explicit SdlError(const std::string& doing) : std::runtime_error(doing + ": " + SDL_GetError()) {}
};

template <class T>
T* checked(T* handle, const char* doing) {
    if (handle == nullptr) throw SdlError(doing);
    return handle;
}

/// The one pixel format of the atlas and of everything that goes into it.
inline constexpr SDL_PixelFormatEnum kPixelFormat = SDL_PIXELFORMAT_ARGB8888;

/// Transparent to begin with.
SurfaceHandle makeSurface(Size size);

inline Uint32* pixelAt(const SDL_Surface& surface, Point p) {
    return static_cast<Uint32*>(surface.pixels) + static_cast<std::ptrdiff_t>(p.y) * (surface.pitch / 4) + p.x;
}

inline SDL_Rect toSdl(Rect r) {
    return {r.x, r.y, r.w, r.h};
}

}  // namespace engine
