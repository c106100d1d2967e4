#include "engine/graphics/sdl.hpp"

namespace engine {

SurfaceHandle makeSurface(Size size) {
    return SurfaceHandle(
        checked(SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 32, kPixelFormat), "cannot make an image"));
}

}  // namespace engine
