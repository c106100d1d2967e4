// Preloaded into a game, this makes Xvfb as awkward as the Pi's console. As on KMSDRM, the first frame after a change
// of size or fullscreen is thrown away. With FRAME_MS set, every frame takes that long.
#include <SDL.h>
#include <dlfcn.h>

#include <cstdlib>

namespace {

struct Surface {
    int width = 0;
    int height = 0;
    bool fullscreen = false;

    friend bool operator==(Surface, Surface) = default;
};

bool showsFrame(SDL_Window* window) {
    if (const char* delay = std::getenv("FRAME_MS")) SDL_Delay(static_cast<Uint32>(std::strtol(delay, nullptr, 10)));
    static Surface made;
    Surface wanted{.fullscreen = (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0};
    SDL_GetWindowSize(window, &wanted.width, &wanted.height);
    const bool ready = made == wanted;
    made = wanted;
    return ready;
}

}  // namespace

extern "C" void SDL_RenderPresent(SDL_Renderer* renderer) {  // NOLINT(readability-identifier-naming)
    const auto real = reinterpret_cast<decltype(&SDL_RenderPresent)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    if (!showsFrame(SDL_RenderGetWindow(renderer))) {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
    }
    real(renderer);
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int SDL_UpdateWindowSurfaceRects(SDL_Window* window, const SDL_Rect* rects, int numrects) {
    const auto real =
        reinterpret_cast<decltype(&SDL_UpdateWindowSurfaceRects)>(dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects"));
    return showsFrame(window) ? real(window, rects, numrects) : 0;
}
