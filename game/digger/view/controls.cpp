#include "game/digger/view/controls.hpp"

#include <utility>
#include "engine/core/strings.hpp"

namespace digger {

namespace {

constexpr auto kCommandNames = std::to_array<common::CommandName<Command>>({
    {Command::Left, "left", common::trLater("Move left")},
    {Command::Right, "right", common::trLater("Move right")},
    {Command::Up, "up", common::trLater("Move up")},
    {Command::Down, "down", common::trLater("Move down")},
    {Command::Proceed, "go-on", common::trLater("Go on")},
    {Command::Continue, "saved-game", common::trLater("Saved game")},
    {Command::Restart, "restart", common::trLater("Restart")},
    {Command::Again, "try-again", common::trLater("Replay stage")},
    {Command::Pause, "pause", common::trLater("Pause")},
    {Command::Menu, "menu", common::trLater("Menu")},
    {Command::NewGame, "new-game", common::trLater("New game")},
    {Command::Endless, "endless", common::trLater("Endless run")},
    {Command::Scores, "high-scores", common::trLater("High scores")},
    {Command::Help, "help", common::trLater("How to play")},
});

}  // namespace

common::KeyPlan keyPlan() {
    return {actionsOf(kCommandNames), {keyMap().table()}};
}

const common::KeyMap<Command>& keyMap() {
    using common::Repeat;
    using common::trLater;
    using Pad = engine::PadButton;
    static const auto kKeys =
        common::KeyMap<Command>{
            {Command::Right, "", {SDLK_RIGHT, SDLK_d, Pad::Right}, Repeat::WhileHeld},
            {Command::Down, "", {SDLK_DOWN, SDLK_s, Pad::Down}, Repeat::WhileHeld},
            {Command::Left, "", {SDLK_LEFT, SDLK_a, Pad::Left}, Repeat::WhileHeld},
            {Command::Up, "", {SDLK_UP, SDLK_w, Pad::Up}, Repeat::WhileHeld},
            {Command::Proceed, trLater("Go on"), {SDLK_RETURN, SDLK_SPACE, Pad::A}},
            {Command::Continue, trLater("Saved game"), {SDLK_c}},
            {Command::Restart, trLater("Restart"), {SDLK_r, Pad::Back}},
            {Command::Again, trLater("Replay stage"), {SDLK_t, Pad::X}},
            {Command::Pause, trLater("Pause"), {SDLK_p, Pad::Start}},
            {Command::Menu, trLater("Menu"), {SDLK_ESCAPE, Pad::B}},
            {Command::NewGame, trLater("New game"), {SDLK_n}},
            {Command::Endless, trLater("Endless run"), {SDLK_e}},
            {Command::Scores, trLater("High scores"), {SDLK_h}},
            {Command::Help, trLater("How to play"), {SDLK_F1}},
        }
            .named(kCommandNames);
    return kKeys;
}

std::string steeringKeys() {
    return engine::concat(keyMap().keyFor(Command::Up), ' ', keyMap().keyFor(Command::Left), ' ',
                          keyMap().keyFor(Command::Down), ' ', keyMap().keyFor(Command::Right));
}

std::optional<Direction> directionOf(Command command) {
    constexpr std::array kWays{Direction::Right, Direction::Down, Direction::Left, Direction::Up};
    return command <= Command::Up ? std::optional(kWays[static_cast<int>(command)]) : std::nullopt;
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
    return pointed_ == direction ||
           std::ranges::any_of(held_, [&](const auto& each) { return each.second == direction; });
}

void Controls::press(const common::Trigger& trigger, Direction direction, Steering& steering) {
    if (held_.emplace(trigger.source, direction).second) steering.press(direction);
}

void Controls::release(const common::Trigger& trigger, Steering& steering) {
    if (const auto held = held_.extract(trigger.source); held && !holds(held.mapped())) steering.release(held.mapped());
}

void Controls::point(std::optional<Direction> direction, Steering& steering) {
    const auto before = std::exchange(pointed_, direction);
    if (before == direction) return;
    if (before && !holds(*before)) steering.release(*before);
    if (direction) steering.press(*direction);
}

}  // namespace digger
