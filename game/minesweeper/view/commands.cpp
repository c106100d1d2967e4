#include "game/minesweeper/view/commands.hpp"

#include <array>

#include "game/common/ui/key_map.hpp"

namespace mines {
namespace {

using common::trLater;
using engine::Modifier;

using Binding = common::Binding<Command>;

constexpr SDL_Keycode kNoKey = -1;

constexpr std::array kBindings{
    Binding{Command::Restart, SDLK_r, Modifier::None, trLater("Restart"), "R"},
    Binding{Command::Restart, SDLK_F2},
    Binding{Command::Retry, SDLK_r, Modifier::Shift, trLater("Retry"), trLater("Shift+R")},
    Binding{Command::Beginner, SDLK_1, Modifier::None, trLater("Beginner"), "1"},
    Binding{Command::Intermediate, SDLK_2, Modifier::None, trLater("Intermediate"), "2"},
    Binding{Command::Expert, SDLK_3, Modifier::None, trLater("Expert"), "3"},
    Binding{Command::ChooseGame, SDLK_l, Modifier::None, trLater("Level"), "L"},
    Binding{Command::Menu, SDLK_ESCAPE, Modifier::None, trLater("Menu"), trLater("Esc")},
    Binding{Command::Statistics, SDLK_s, Modifier::None, trLater("Statistics"), "S"},
    Binding{Command::Help, SDLK_F1, Modifier::None, trLater("How to play"), "F1"},
    Binding{Command::Pause, SDLK_p, Modifier::None, trLater("Pause"), "P"},
    Binding{Command::Pause, SDLK_PAUSE},
    Binding{Command::Undo, SDLK_z, Modifier::Control, trLater("Undo"), trLater("Ctrl+Z")},
    Binding{Command::Hint, SDLK_h, Modifier::None, trLater("Hint"), "H"},
    Binding{Command::Replay, SDLK_v, Modifier::None, trLater("Review"), "V"},
    Binding{Command::Odds, SDLK_o, Modifier::None, trLater("Odds"), "O"},
    Binding{Command::AutoPlay, SDLK_a, Modifier::None, trLater("Auto-play"), "A"},
    Binding{Command::Slower, SDLK_PAGEDOWN, Modifier::None, trLater("Slower"), "PgDn"},
    Binding{Command::Faster, SDLK_PAGEUP, Modifier::None, trLater("Faster"), "PgUp"},
    Binding{Command::SwitchTool, SDLK_t, Modifier::None, trLater("Dig or flag"), "T"},
    Binding{Command::Why, SDLK_w, Modifier::None, trLater("Why?"), "W"},
    Binding{Command::Details, SDLK_TAB, Modifier::None, trLater("More"), "Tab"},
    Binding{Command::AskGuess, SDLK_g, Modifier::None, trLater("Must I guess?"), "G"},
    Binding{Command::Lesson, SDLK_k, Modifier::None, trLater("Lesson"), "K"},
    Binding{Command::Tutorial, SDLK_n, Modifier::None, trLater("New to Minesweeper?"), "N"},
    Binding{Command::Daily, SDLK_d, Modifier::Control, trLater("Daily board"), trLater("Ctrl+D")},
    Binding{Command::Share, SDLK_c, Modifier::Control, trLater("Share"), trLater("Ctrl+C")},
    Binding{Command::Paste, SDLK_v, Modifier::Control, trLater("Paste"), trLater("Ctrl+V")},
    Binding{Command::OpenBoard, SDLK_o, Modifier::Control, trLater("Open a board"), trLater("Ctrl+O")},
    // Only buttons run these five.
    Binding{Command::DismissWelcome, kNoKey},
    Binding{Command::Dig, kNoKey, Modifier::None, trLater("Dig")},
    Binding{Command::Flag, kNoKey, Modifier::None, trLater("Flag")},
    Binding{Command::ZoomIn, kNoKey},
    Binding{Command::ZoomOut, kNoKey},
    // The shell takes these two keys. They are here for their buttons.
    Binding{Command::Fullscreen, SDLK_F11, Modifier::None, trLater("Fullscreen"), "F11"},
    Binding{Command::Quit, SDLK_q, Modifier::None, trLater("Quit"), "Q"},
};

constexpr common::KeyMap<Command> kKeys(kBindings);

}  // namespace

std::optional<Command> commandFor(const engine::KeyEvent& event) {
    return kKeys.commandFor(event);
}

std::optional<Command> commandFor(const engine::PadEvent& event, bool gameIsOver) {
    using enum engine::PadButton;
    using Pad = common::PadBinding<Command>;
    constexpr auto kAlways =
        std::to_array<Pad>({{Start, Command::Menu}, {Back, Command::Restart}, {LeftShoulder, Command::Undo}});
    constexpr auto kInPlay = std::to_array<Pad>({{Y, Command::Hint}, {RightShoulder, Command::Odds}});
    constexpr auto kAtTheEnd = std::to_array<Pad>(
        {{A, Command::Restart}, {X, Command::Why}, {Y, Command::Replay}, {RightShoulder, Command::Details}});
    if (const auto command = common::commandFor(event, kAlways)) return command;
    return gameIsOver ? common::commandFor(event, kAtTheEnd) : common::commandFor(event, kInPlay);
}

std::string_view labelOf(Command command) {
    return kKeys.faceOf(command).label;
}

std::string_view keyOf(Command command) {
    return kKeys.faceOf(command).key;
}

}  // namespace mines
