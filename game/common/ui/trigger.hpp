#pragma once

#include <SDL_keycode.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/input/event.hpp"

namespace common {

/// A key, perhaps with a modifier, or a gamepad's button.
struct Trigger {
    Trigger(SDL_Keycode key, engine::Modifier held = engine::Modifier::None);
    Trigger(engine::PadButton button);
    friend bool operator==(const Trigger&, const Trigger&);

    std::variant<SDL_Keycode, engine::PadButton> source;
    engine::Modifier modifier = engine::Modifier::None;
};

/// What went down in that event, or came up. The second has no modifier.
std::optional<Trigger> pressedIn(const engine::Event& event);
std::optional<Trigger> releasedIn(const engine::Event& event);
/// As a button shows it: "Ctrl+Z". A gamepad's button has no name.
std::string nameOf(const Trigger& trigger);

/// Of those that are keys: "R, F2".
std::string namesOf(const std::vector<Trigger>& triggers);

/// As settings.ini has them: "shift+r, f2", or "none".
std::string notationOf(const std::vector<Trigger>& keys);
/// Throws std::invalid_argument.
std::vector<Trigger> parseKeys(std::string_view text);

}  // namespace common
