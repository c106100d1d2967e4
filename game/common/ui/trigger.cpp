#include "game/common/ui/key_map.hpp"

#include <SDL_keyboard.h>

namespace common {
namespace {

std::string nameOfKey(SDL_Keycode key) {
    switch (key) {
        case SDLK_ESCAPE: return tr("Esc");
        case SDLK_RETURN: return tr("Enter");
        case SDLK_SPACE: return tr("Space");
        case SDLK_PAGEUP: return "PgUp";
        case SDLK_PAGEDOWN: return "PgDn";
        case SDLK_LEFT: return "←";
        case SDLK_RIGHT: return "→";
        case SDLK_UP: return "↑";
        case SDLK_DOWN: return "↓";
        default: return SDL_GetKeyName(key);
    }
}

}  // namespace

std::optional<Trigger> pressedIn(const engine::Event& event) {
    if (const auto* key = std::get_if<engine::KeyEvent>(&event)) return Trigger(key->key, key->modifier);
    const auto* pad = std::get_if<engine::PadEvent>(&event);
    return pad != nullptr && pad->edge == engine::Edge::Press ? std::optional<Trigger>(pad->button) : std::nullopt;
}

std::optional<Trigger> releasedIn(const engine::Event& event) {
    if (const auto* key = std::get_if<engine::KeyReleaseEvent>(&event)) return Trigger(key->key);
    const auto* pad = std::get_if<engine::PadEvent>(&event);
    return pad != nullptr && pad->edge == engine::Edge::Release ? std::optional<Trigger>(pad->button) : std::nullopt;
}

std::string nameOf(const Trigger& trigger) {
    const auto* key = std::get_if<SDL_Keycode>(&trigger.source);
    if (key == nullptr) return {};
    if (trigger.modifier == engine::Modifier::Shift) return tr("Shift+{key}", {{"key", nameOfKey(*key)}});
    if (trigger.modifier == engine::Modifier::Control) return tr("Ctrl+{key}", {{"key", nameOfKey(*key)}});
    return nameOfKey(*key);
}

}  // namespace common
