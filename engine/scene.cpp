#include "engine/scene.hpp"

namespace engine {
namespace {

std::optional<SDL_Keycode> keyInPlaceOf(PadButton button) {
    switch (button) {
        case PadButton::Up: return SDLK_UP;
        case PadButton::Down: return SDLK_DOWN;
        case PadButton::Left: return SDLK_LEFT;
        case PadButton::Right: return SDLK_RIGHT;
        case PadButton::A: return SDLK_RETURN;
        case PadButton::B: return SDLK_ESCAPE;
        case PadButton::Start: return SDLK_p;
        case PadButton::Back: return SDLK_r;
        default: return std::nullopt;
    }
}

}  // namespace

void Scene::onPad(const PadEvent& event, Instant now) {
    const auto key = keyInPlaceOf(event.button);
    if (!key) return;
    if (event.edge == Edge::Press) {
        handle(KeyEvent{*key}, now);
    } else {
        handle(KeyReleaseEvent{*key}, now);
    }
}

}  // namespace engine
