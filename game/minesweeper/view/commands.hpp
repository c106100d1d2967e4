#pragma once

#include <optional>
#include <string_view>

#include "engine/input/event.hpp"
#include "engine/input/pad.hpp"

namespace mines {

/// What a key, a button or a menu item can ask for, moves aside.
enum class Command {
    Restart,
    Retry,
    Beginner,
    Intermediate,
    Expert,
    ChooseGame,
    Menu,
    Statistics,
    Help,
    Pause,
    Undo,
    Hint,
    Replay,
    Odds,
    AutoPlay,
    Slower,
    Faster,
    SwitchTool,
    Dig,
    Flag,
    ZoomIn,
    ZoomOut,
    Why,
    Details,
    Daily,
    Share,
    Paste,
    OpenBoard,
    AskGuess,
    Lesson,
    Tutorial,
    DismissWelcome,
    Fullscreen,
    Quit,
};

std::optional<Command> commandFor(const engine::KeyEvent& event);
/// Some of a gamepad's buttons have another job once the game is over.
std::optional<Command> commandFor(const engine::PadEvent& event, bool gameIsOver);
std::string_view labelOf(Command command);
/// The shortcut as it is shown; empty if there is none.
std::string_view keyOf(Command command);

}  // namespace mines
