#include "game/common/ui/trigger.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <stdexcept>

#include "engine/core/names.hpp"
#include "engine/core/strings.hpp"
#include "game/common/translation.hpp"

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

/// Those that settings.ini couldn't hold as they are, and then other names that people use. SDL names the rest.
constexpr auto kKeyWords = std::to_array<engine::Named<SDL_Keycode>>({{SDLK_COMMA, "comma"},
                                                                      {SDLK_HASH, "hash"},
                                                                      {SDLK_SEMICOLON, "semicolon"},
                                                                      {SDLK_QUOTE, "quote"},
                                                                      {SDLK_QUOTEDBL, "double-quote"},
                                                                      {SDLK_RETURN, "enter"},
                                                                      {SDLK_ESCAPE, "esc"},
                                                                      {SDLK_PAGEUP, "pgup"},
                                                                      {SDLK_PAGEDOWN, "pgdn"},
                                                                      {SDLK_PLUS, "plus"},
                                                                      {SDLK_MINUS, "minus"},
                                                                      {SDLK_DELETE, "del"}});
constexpr auto kModifierWords = std::to_array<engine::Named<engine::Modifier>>({{engine::Modifier::Shift, "shift"},
                                                                                {engine::Modifier::Control, "ctrl"},
                                                                                {engine::Modifier::Control, "control"},
                                                                                {engine::Modifier::Alt, "alt"}});

Trigger parseKey(std::string_view text) {
    std::string word = engine::lowerCase(engine::trimmed(text));
    engine::Modifier modifier = engine::Modifier::None;
    const std::size_t plus = word.find('+');
    const auto* held = std::ranges::find(kModifierWords, engine::trimmed(std::string_view(word).substr(0, plus)),
                                         &engine::Named<engine::Modifier>::name);
    if (plus != std::string::npos && held != kModifierWords.end()) {
        modifier = held->value;
        word = std::string(engine::trimmed(word.substr(plus + 1)));
    }
    const auto* named = std::ranges::find(kKeyWords, word, &engine::Named<SDL_Keycode>::name);
    const SDL_Keycode key = named != kKeyWords.end() ? named->value : SDL_GetKeyFromName(word.c_str());
    if (key == SDLK_UNKNOWN) throw std::invalid_argument("there is no key " + engine::inQuotes(engine::trimmed(text)));
    return {key, modifier};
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
    if (trigger.modifier == engine::Modifier::Alt) return "Alt+" + nameOfKey(*key);
    return nameOfKey(*key);
}

std::string namesOf(const std::vector<Trigger>& triggers) {
    std::vector<std::string> names;
    names.reserve(triggers.size());
    for (const Trigger& trigger : triggers) names.push_back(nameOf(trigger));
    return listOf(names);
}

std::string notationOf(const std::vector<Trigger>& keys) {
    std::string text;
    for (const Trigger& trigger : keys) {
        const SDL_Keycode key = std::get<SDL_Keycode>(trigger.source);
        const std::string_view word = engine::nameOf(kKeyWords, key);
        const std::string_view held = engine::nameOf(kModifierWords, trigger.modifier);
        text += engine::concat(text.empty() ? "" : ", ", held, held.empty() ? "" : "+",
                               word.empty() ? engine::lowerCase(SDL_GetKeyName(key)) : std::string(word));
    }
    return text.empty() ? "none" : text;
}

std::vector<Trigger> parseKeys(std::string_view text) {
    std::vector<Trigger> keys;
    if (engine::lowerCase(text) == "none") return keys;
    for (const std::string_view word : engine::split(text, ',')) keys.push_back(parseKey(word));
    return keys;
}

Trigger::Trigger(SDL_Keycode key, engine::Modifier held) : source(key), modifier(held) {}

Trigger::Trigger(engine::PadButton button) : source(button) {}

bool operator==(const Trigger&, const Trigger&) = default;

}  // namespace common
