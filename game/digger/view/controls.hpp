#pragma once

#include <map>

#include "game/common/ui/key_map.hpp"
#include "game/digger/rules/stage.hpp"

namespace digger {

enum class Command {
    Right,
    Down,
    Left,
    Up,
    Proceed,
    Continue,
    Restart,
    Again,
    Pause,
    Menu,
    NewGame,
    Endless,
    Scores,
    Help
};

const common::KeyMap<Command>& keyMap();
common::KeyPlan keyPlan();
/// "↑ ← ↓ →"
std::string steeringKeys();
std::optional<Direction> directionOf(Command command);

/// The way that `offset` mostly points; nothing if it is shorter than `deadZone`.
std::optional<Direction> directionOf(engine::Point offset, int deadZone);

/// The way to steer for `goal`. It digs only if the goal lies straight ahead.
std::optional<Direction> wayTo(Cell goal, const Stage& stage);

/// Turns keys, the gamepad and a pressed pointer into presses and releases. A direction is held while anything holds
/// it.
class Controls {
public:
    void press(const common::Trigger& trigger, Direction direction, Steering& steering);
    void release(const common::Trigger& trigger, Steering& steering);
    /// Where the pointer now steers, if anywhere.
    void point(std::optional<Direction> direction, Steering& steering);
    bool holds(Direction direction) const;

private:
    std::map<decltype(common::Trigger::source), Direction> held_;
    std::optional<Direction> pointed_;
};

}  // namespace digger
