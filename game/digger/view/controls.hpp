#pragma once

#include "game/common/ui/key_map.hpp"
#include "game/digger/rules/steering.hpp"

namespace digger {

enum class Command { Proceed, Restart, Pause, Menu, NewGame, Scores, Help, Fullscreen, Quit };

const common::KeyMap<Command>& keyMap();
std::optional<Direction> directionOf(SDL_Keycode key);

/// The way that `offset` mostly points; nothing if it is shorter than `deadZone`.
std::optional<Direction> directionOf(engine::Point offset, int deadZone);

/// Turns keys and a pressed pointer into presses and releases. A direction is held while anything holds it.
class Controls {
public:
    void press(SDL_Keycode key, Steering& steering);
    void release(SDL_Keycode key, Steering& steering);
    /// Where the pointer now steers, if anywhere.
    void point(std::optional<Direction> direction, Steering& steering);
    bool holds(Direction direction) const;

private:
    std::vector<SDL_Keycode> keys_;
    std::optional<Direction> pointed_;
};

}  // namespace digger
