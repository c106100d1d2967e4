#include "engine/window/screen_saver.hpp"

#include <cstdlib>

namespace engine {

void ScreenSaver::note(const SDL_Event& event, Instant now) {
    constexpr int kDrift = 12'000;  // a worn stick moves this far by itself
    const bool tilted = event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > kDrift;
    if (!tilted && event.type != SDL_CONTROLLERBUTTONDOWN) return;
    if (!heldOffUntil_) SDL_DisableScreenSaver();
    heldOffUntil_ = now + kHeldOffFor;
}

void ScreenSaver::update(Instant now) {
    if (!heldOffUntil_ || now < *heldOffUntil_) return;
    heldOffUntil_.reset();
    SDL_EnableScreenSaver();
}

}  // namespace engine
