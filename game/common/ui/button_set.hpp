#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/core/geometry.hpp"

namespace common {

/// The buttons of a screen, each of which runs a command.
template <class Command>
struct ButtonSet {
    struct Button {
        Command command;
        engine::Rect area;
    };

    void add(Command command, engine::Rect area) { all.push_back({command, area}); }

    std::optional<Command> at(engine::Point point) const {
        for (const Button& button : all) {
            if (button.area.contains(point)) return button.command;
        }
        return std::nullopt;
    }

    /// Empty if the screen has no such button.
    engine::Rect areaOf(Command command) const {
        const auto found = std::ranges::find(all, command, &Button::command);
        return found == all.end() ? engine::Rect{} : found->area;
    }

    std::vector<Button> all;
};

}  // namespace common
