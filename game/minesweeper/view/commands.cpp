#include "game/minesweeper/view/commands.hpp"

#include <array>

namespace mines {
namespace {

using engine::Modifier;

struct Binding {
    Command command;
    SDL_Keycode key;
    Modifier modifier = Modifier::None;
    std::string_view label;  ///< the first binding of a command gives its label and the key to show
    std::string_view keyName;
};

constexpr std::array kBindings{
    Binding{Command::Restart, SDLK_r, Modifier::None, "Restart", "R"},
    Binding{Command::Restart, SDLK_F2},
    Binding{Command::Retry, SDLK_r, Modifier::Shift, "Retry board", "Shift+R"},
    Binding{Command::Beginner, SDLK_1, Modifier::None, "Beginner", "1"},
    Binding{Command::Intermediate, SDLK_2, Modifier::None, "Intermediate", "2"},
    Binding{Command::Expert, SDLK_3, Modifier::None, "Expert", "3"},
    Binding{Command::ChooseGame, SDLK_l, Modifier::None, "Level", "L"},
    Binding{Command::Fullscreen, SDLK_F11, Modifier::None, "Fullscreen", "F11"},
    Binding{Command::Quit, SDLK_q, Modifier::None, "Quit", "Q"},
    Binding{Command::Quit, SDLK_q, Modifier::Control},
};

const Binding& firstBinding(Command command) {
    return *std::find_if(kBindings.begin(), kBindings.end(), [&](const Binding& b) { return b.command == command; });
}

std::optional<Command> boundTo(SDL_Keycode key, Modifier modifier) {
    for (const Binding& binding : kBindings) {
        if (binding.key == key && binding.modifier == modifier) return binding.command;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Command> commandFor(const engine::KeyEvent& event) {
    if (event.repeat) return std::nullopt;
    const auto command = boundTo(event.key, event.modifier);
    // Shift is ignored where it means nothing: some layouts need it for digits.
    return command || event.modifier != Modifier::Shift ? command : boundTo(event.key, Modifier::None);
}

std::string_view labelOf(Command command) {
    return firstBinding(command).label;
}

std::string_view keyOf(Command command) {
    return firstBinding(command).keyName;
}

}  // namespace mines
