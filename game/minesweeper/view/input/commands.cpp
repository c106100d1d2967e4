#include "game/minesweeper/view/input/commands.hpp"

#include <array>
#include "game/common/ui/key_map.hpp"

namespace mines {
namespace {

using engine::Modifier;

using Binding = common::Binding<Command>;

constexpr std::array kBindings{
    Binding{Command::Restart, SDLK_r, Modifier::None, "Restart", "R"},
    Binding{Command::Restart, SDLK_F2},
    Binding{Command::Retry, SDLK_r, Modifier::Shift, "Retry", "Shift+R"},
    Binding{Command::Beginner, SDLK_1, Modifier::None, "Beginner", "1"},
    Binding{Command::Intermediate, SDLK_2, Modifier::None, "Intermediate", "2"},
    Binding{Command::Expert, SDLK_3, Modifier::None, "Expert", "3"},
    Binding{Command::ChooseGame, SDLK_l, Modifier::None, "Level", "L"},
    Binding{Command::Menu, SDLK_ESCAPE, Modifier::None, "Menu", "Esc"},
    Binding{Command::Statistics, SDLK_s, Modifier::None, "Statistics", "S"},
    Binding{Command::Help, SDLK_F1, Modifier::None, "How to play", "F1"},
    Binding{Command::Pause, SDLK_p, Modifier::None, "Pause", "P"},
    Binding{Command::Pause, SDLK_PAUSE},
    Binding{Command::Undo, SDLK_z, Modifier::Control, "Undo", "Ctrl+Z"},
    Binding{Command::Hint, SDLK_h, Modifier::None, "Hint", "H"},
    Binding{Command::Replay, SDLK_v, Modifier::None, "Replay", "V"},
    Binding{Command::Odds, SDLK_o, Modifier::None, "Odds", "O"},
    Binding{Command::AutoPlay, SDLK_a, Modifier::None, "Auto-play", "A"},
    Binding{Command::Slower, SDLK_PAGEDOWN, Modifier::None, "Slower", "PgDn"},
    Binding{Command::Faster, SDLK_PAGEUP, Modifier::None, "Faster", "PgUp"},
    Binding{Command::SwitchTool, SDLK_t, Modifier::None, "Dig or flag", "T"},
    Binding{Command::ZoomIn, SDLK_PLUS, Modifier::None, "Zoom in", "+", common::Repeat::WhileHeld},
    Binding{Command::ZoomIn, SDLK_EQUALS},
    Binding{Command::ZoomIn, SDLK_KP_PLUS},
    Binding{Command::ZoomOut, SDLK_MINUS, Modifier::None, "Zoom out", "−", common::Repeat::WhileHeld},
    Binding{Command::ZoomOut, SDLK_KP_MINUS},
    Binding{Command::ZoomReset, SDLK_0, Modifier::None, "Normal size", "0"},
    Binding{Command::Fullscreen, SDLK_F11, Modifier::None, "Fullscreen", "F11"},
    Binding{Command::Fullscreen, SDLK_RETURN, Modifier::Alt},
    Binding{Command::Quit, SDLK_q, Modifier::None, "Quit", "Q"},
    Binding{Command::Quit, SDLK_q, Modifier::Control},
};

constexpr common::KeyMap<Command> kKeys(kBindings);

}  // namespace

std::optional<Command> commandFor(const engine::KeyEvent& event) {
    return kKeys.commandFor(event);
}

std::string_view labelOf(Command command) {
    return kKeys.faceOf(command).label;
}

std::string_view keyOf(Command command) {
    return kKeys.faceOf(command).key;
}

}  // namespace mines
