#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/core/callback.hpp"
#include "engine/core/lists.hpp"
#include "engine/input/event.hpp"
#include "game/common/translation.hpp"
#include "game/common/ui/key_layout.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {

enum class Repeat { No, WhileHeld };

template <class Command>
struct Binding {
    Command command;
    std::string_view label;         ///< marked with trLater()
    std::vector<Trigger> triggers;  ///< the first is the one to show
    Repeat repeat = Repeat::No;
    std::string_view action;  ///< by which the player can choose its keys

    std::vector<Trigger> triggersInUse() const { return keysInUse().triggersOf(action, triggers); }
};

/// What a command is called in settings.ini and on the page of keys. Commands that do the same thing in different
/// places share a name, and only the first has a title.
template <class Command>
struct CommandName {
    Command command;
    std::string_view name;
    std::string_view title;  ///< marked with trLater()
};

template <class Command, std::size_t Count>
std::vector<KeyAction> actionsOf(const std::array<CommandName<Command>, Count>& names) {
    std::vector<KeyAction> actions;
    for (const auto& [command, name, title] : names) {
        if (!title.empty()) actions.push_back({std::string(name), std::string(translated(title))});
    }
    return actions;
}

/// A screen's one table of what each key and each button of a gamepad does, and of the words on its buttons.
template <class Command>
class KeyMap {
public:
    KeyMap(std::initializer_list<Binding<Command>> bindings) : bindings_(bindings) {}

    /// This table, and then the rows of another.
    KeyMap with(const KeyMap& more) const {
        KeyMap all = *this;
        engine::append(all.bindings_, more.bindings_);
        return all;
    }

    /// This table, with keys that the player can choose.
    KeyMap named(std::span<const CommandName<Command>> names) const {
        KeyMap all = *this;
        for (Binding<Command>& row : all.bindings_) {
            const auto name = std::ranges::find(names, row.command, &CommandName<Command>::command);
            if (name != names.end()) row.action = name->name;
        }
        return all;
    }

    KeyTable table() const {
        KeyTable rows;
        for (const Binding<Command>& row : bindings_) rows.push_back({std::string(row.action), row.triggers});
        return rows;
    }

    /// Several commands may share a trigger. It means the first of them that `canRun`.
    std::optional<Command> commandFor(const engine::Event& event,
                                      const engine::Callback<bool(Command)>& canRun = {}) const {
        auto pressed = pressedIn(event);
        if (!pressed) return std::nullopt;
        const auto isBound = [&](const Binding<Command>& row) {
            return std::ranges::count(row.triggersInUse(), *pressed) > 0;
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
        return std::ranges::count(rowOf(command).triggersInUse(), trigger) > 0;
    }

    /// In the player's language.
    ButtonFace faceOf(Command command) const {
        const Binding<Command>& row = rowOf(command);
        const std::vector<Trigger> triggers = row.triggersInUse();
        return {translated(row.label), triggers.empty() ? "" : nameOf(triggers[0])};
    }

    /// Its first key, for a sentence.
    std::string keyFor(Command command) const {
        const std::string key = faceOf(command).key;
        return key.empty() ? tr("(no key)") : key;
    }

private:
    /// It must have one.
    const Binding<Command>& rowOf(Command command) const {
        return *std::ranges::find(bindings_, command, &Binding<Command>::command);
    }

    std::vector<Binding<Command>> bindings_;
};

}  // namespace common
