#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "engine/input/event.hpp"
#include "game/common/translation.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {

/// A key, perhaps with a modifier, or a gamepad's button.
struct Trigger {
    Trigger(SDL_Keycode key, engine::Modifier held = engine::Modifier::None) : source(key), modifier(held) {}
    Trigger(engine::PadButton button) : source(button) {}
    friend bool operator==(const Trigger&, const Trigger&) = default;

    std::variant<SDL_Keycode, engine::PadButton> source;
    engine::Modifier modifier = engine::Modifier::None;
};

/// What went down in that event, or came up. The second has no modifier.
std::optional<Trigger> pressedIn(const engine::Event& event);
std::optional<Trigger> releasedIn(const engine::Event& event);
/// As a button shows it: "Ctrl+Z". A gamepad's button has no name.
std::string nameOf(const Trigger& trigger);

enum class Repeat { No, WhileHeld };

template <class Command>
struct Binding {
    Command command;
    std::string_view label;         ///< marked with trLater()
    std::vector<Trigger> triggers;  ///< the first is the one to show
    Repeat repeat = Repeat::No;
};

/// A screen's one table of what each key and each button of a gamepad does, and of the words on its buttons.
template <class Command>
class KeyMap {
public:
    KeyMap(std::initializer_list<Binding<Command>> bindings) : bindings_(bindings) {}

    /// This table, and then the rows of another.
    KeyMap with(const KeyMap& more) const {
        KeyMap all = *this;
        all.bindings_.insert(all.bindings_.end(), more.bindings_.begin(), more.bindings_.end());
        return all;
    }

    /// Several commands may share a trigger. It means the first of them that `canRun`.
    std::optional<Command> commandFor(const engine::Event& event,
                                      const std::function<bool(Command)>& canRun = {}) const {
        auto pressed = pressedIn(event);
        if (!pressed) return std::nullopt;
        const auto isBound = [&](const Binding<Command>& row) {
            return std::ranges::count(row.triggers, *pressed) > 0;
        };
        // Shift is ignored where it means nothing: some layouts need it for digits.
        if (pressed->modifier == engine::Modifier::Shift && std::ranges::none_of(bindings_, isBound))
            pressed->modifier = engine::Modifier::None;
        const auto* key = std::get_if<engine::KeyEvent>(&event);
        for (const Binding<Command>& row : bindings_) {
            if (!isBound(row) || (canRun && !canRun(row.command))) continue;
            if (key != nullptr && key->repeat && row.repeat == Repeat::No) break;
            return row.command;
        }
        return std::nullopt;
    }

    bool binds(const Trigger& trigger, Command command) const {
        return std::ranges::count(rowOf(command).triggers, trigger) > 0;
    }

    /// In the player's language.
    ButtonFace faceOf(Command command) const {
        const Binding<Command>& row = rowOf(command);
        return {translated(row.label), row.triggers.empty() ? "" : nameOf(row.triggers[0])};
    }

private:
    /// It must have one.
    const Binding<Command>& rowOf(Command command) const {
        return *std::ranges::find(bindings_, command, &Binding<Command>::command);
    }

    std::vector<Binding<Command>> bindings_;
};

}  // namespace common
