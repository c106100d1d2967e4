#pragma once

#include "game/common/ui/key_map.hpp"
#include "game/digger/rules/stage.hpp"

namespace digger {

enum class Command { Proceed, Continue, Restart, Pause, Menu, NewGame, Endless, Scores, Help, Fullscreen, Quit };

const common::KeyMap<Command>& keyMap();
std::optional<Command> commandFor(const engine::PadEvent& event);

std::optional<Direction> directionOf(SDL_Keycode key);
std::optional<Direction> steeringOf(engine::PadButton button);

/// The way that `offset` mostly points; nothing if it is shorter than `deadZone`.
std::optional<Direction> directionOf(engine::Point offset, int deadZone);

/// The way to steer for `goal`. It digs only if the goal lies straight ahead.
std::optional<Direction> wayTo(Cell goal, const Stage& stage);

/// Turns keys, the gamepad and a pressed pointer into presses and releases. A direction is held while anything holds
/// it.
class Controls {
public:
    void press(SDL_Keycode key, Steering& steering);
    void release(SDL_Keycode key, Steering& steering);
    void pad(Direction direction, engine::Edge edge, Steering& steering);
    /// Where the pointer now steers, if anywhere.
    void point(std::optional<Direction> direction, Steering& steering);
    bool holds(Direction direction) const;

private:
    std::vector<SDL_Keycode> keys_;
    std::vector<Direction> onPad_;
    std::optional<Direction> pointed_;
};

}  // namespace digger
