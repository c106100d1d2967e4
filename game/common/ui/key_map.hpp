#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "engine/input/event.hpp"
#include "engine/input/pad.hpp"
#include "game/common/ui/menu_page.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {

enum class Repeat { No, WhileHeld };

template <class Command>
struct Binding {
    Command command;
    SDL_Keycode key;
    engine::Modifier modifier = engine::Modifier::None;
    std::string_view label;  ///< the first binding of a command gives its label, the key to show and whether it repeats
    std::string_view keyName;
    Repeat repeat = Repeat::No;
};

/// A screen's shortcuts, and the words on its buttons. Every command must have a binding.
template <class Command>
class KeyMap {
public:
    explicit constexpr KeyMap(std::span<const Binding<Command>> bindings) : bindings_(bindings) {}

    std::optional<Command> commandFor(const engine::KeyEvent& event) const {
        auto command = boundTo(event.key, event.modifier);
        // Shift is ignored where it means nothing: some layouts need it for digits.
        if (!command && event.modifier == engine::Modifier::Shift) command = boundTo(event.key, engine::Modifier::None);
        return command && event.repeat && first(*command).repeat == Repeat::No ? std::nullopt : command;
    }

    /// Labels, and the names of keys, are translated here. Mark them with trLater().
    ButtonFace faceOf(Command command) const {
        return {translated(first(command).label), translated(first(command).keyName)};
    }

private:
    const Binding<Command>& first(Command command) const {
        return *std::find_if(bindings_.begin(), bindings_.end(), [&](const auto& b) { return b.command == command; });
    }

    std::optional<Command> boundTo(SDL_Keycode key, engine::Modifier modifier) const {
        for (const auto& binding : bindings_) {
            if (binding.key == key && binding.modifier == modifier) return binding.command;
        }
        return std::nullopt;
    }

    std::span<const Binding<Command>> bindings_;
};

template <class Command>
struct PadBinding {
    engine::PadButton button;
    Command command;
};

/// Nothing for a release, or for a button that isn't bound.
template <class Command, std::size_t N>
std::optional<Command> commandFor(const engine::PadEvent& event, const std::array<PadBinding<Command>, N>& bindings) {
    for (const auto& binding : bindings) {
        if (event.edge == engine::Edge::Press && binding.button == event.button) return binding.command;
    }
    return std::nullopt;
}

/// A menu's row for a command.
inline MenuItem commandItem(ButtonFace face, std::string detail, bool available, std::function<void()> run) {
    return {std::string(face.label), std::move(detail),
            ActionControl{available ? std::move(run) : nullptr, std::string(face.key)}};
}

}  // namespace common
