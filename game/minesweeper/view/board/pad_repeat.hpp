#pragma once

#include <optional>

#include "engine/core/time.hpp"
#include "engine/input/event.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

/// Repeats a direction that is held on a gamepad, whose buttons don't repeat as keys do.
class PadRepeat {
public:
    void note(const engine::Event& event, std::optional<Command> command, engine::Instant now);

    /// Call it at deadline().
    std::optional<Command> poll(engine::Instant now);

    std::optional<engine::Instant> deadline() const { return held_ ? std::optional(held_->repeatAt) : std::nullopt; }

private:
    struct Held {
        engine::PadButton button;
        Command way;
        engine::Instant repeatAt;
    };
    std::optional<Held> held_;
};

}  // namespace mines
