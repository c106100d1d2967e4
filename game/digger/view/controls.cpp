#include "game/digger/view/controls.hpp"

#include <utility>

namespace digger {

const common::KeyMap<Command>& keyMap() {
    using enum engine::Modifier;
    static constexpr auto kBindings = std::to_array<common::Binding<Command>>({
        {Command::Proceed, SDLK_RETURN, None, common::trLater("Go on"), common::trLater("Enter")},
        {Command::Proceed, SDLK_SPACE},
        {Command::Continue, SDLK_c, None, common::trLater("Saved game"), "C"},
        {Command::Restart, SDLK_r, None, common::trLater("Restart"), "R"},
        {Command::Pause, SDLK_p, None, common::trLater("Pause"), "P"},
        {Command::Menu, SDLK_ESCAPE, None, common::trLater("Menu"), common::trLater("Esc")},
        {Command::NewGame, SDLK_n, None, common::trLater("New game"), "N"},
        {Command::Endless, SDLK_e, None, common::trLater("Endless run"), "E"},
        {Command::Scores, SDLK_h, None, common::trLater("High scores"), "H"},
        {Command::Help, SDLK_F1, None, common::trLater("How to play"), "F1"},
        // The shell takes these two keys. They are here for their rows in the menu.
        {Command::Fullscreen, SDLK_F11, None, common::trLater("Fullscreen"), "F11"},
        {Command::Quit, SDLK_q, None, common::trLater("Quit"), "Q"},
    });
    static constexpr common::KeyMap<Command> kMap(kBindings);
    return kMap;
}

std::optional<Command> commandFor(const engine::PadEvent& event) {
    using engine::PadButton;
    static constexpr auto kBindings = std::to_array<common::PadBinding<Command>>({{PadButton::A, Command::Proceed},
                                                                                  {PadButton::B, Command::Menu},
                                                                                  {PadButton::Start, Command::Pause},
                                                                                  {PadButton::Back, Command::Restart}});
    return common::commandFor(event, kBindings);
}

std::optional<Direction> steeringOf(engine::PadButton button) {
    return directionOf(engine::directionOf(button).value_or(engine::Point{}), 1);
}

std::optional<Direction> directionOf(SDL_Keycode key) {
    if (key == SDLK_RIGHT || key == SDLK_d) return Direction::Right;
    if (key == SDLK_DOWN || key == SDLK_s) return Direction::Down;
    if (key == SDLK_LEFT || key == SDLK_a) return Direction::Left;
    if (key == SDLK_UP || key == SDLK_w) return Direction::Up;
    return std::nullopt;
}

std::optional<Direction> directionOf(engine::Point offset, int deadZone) {
    if (kingDistance(offset, {}) < deadZone) return std::nullopt;
    if (std::abs(offset.x) > std::abs(offset.y)) return offset.x > 0 ? Direction::Right : Direction::Left;
    return offset.y > 0 ? Direction::Down : Direction::Up;
}

std::optional<Direction> wayTo(Cell goal, const Stage& stage) {
    const engine::Point offset = goal - stage.cell();
    if (offset.x == 0 || offset.y == 0) return directionOf(offset, 1);
    for (const engine::Point part : {offset, {offset.x, 0}, {0, offset.y}}) {
        const Direction direction = *directionOf(part, 1);
        const Cell next = stage.cell() + toward(direction);
        if (stage.tiles().size().contains(next) && stage.tiles()[next].ground == Ground::Floor) return direction;
    }
    return std::nullopt;
}

bool Controls::holds(Direction direction) const {
    return pointed_ == direction || std::ranges::count(onPad_, direction) > 0 ||
           std::ranges::any_of(keys_, [&](SDL_Keycode key) { return directionOf(key) == direction; });
}

void Controls::press(SDL_Keycode key, Steering& steering) {
    const auto direction = directionOf(key);
    if (!direction || std::ranges::count(keys_, key) > 0) return;
    keys_.push_back(key);
    steering.press(*direction);
}

void Controls::release(SDL_Keycode key, Steering& steering) {
    std::erase(keys_, key);
    if (const auto direction = directionOf(key); direction && !holds(*direction)) steering.release(*direction);
}

void Controls::pad(Direction direction, engine::Edge edge, Steering& steering) {
    std::erase(onPad_, direction);
    if (edge == engine::Edge::Press) {
        onPad_.push_back(direction);
        steering.press(direction);
    } else if (!holds(direction)) {
        steering.release(direction);
    }
}

void Controls::point(std::optional<Direction> direction, Steering& steering) {
    const auto before = std::exchange(pointed_, direction);
    if (before == direction) return;
    if (before && !holds(*before)) steering.release(*before);
    if (direction) steering.press(*direction);
}

}  // namespace digger
