#include "game/minesweeper/view/board/playable_board.hpp"

namespace mines {

using engine::Device;

PlayableBoard::PlayableBoard(const Settings& settings, const Theme& theme, TileSource tileOf, engine::Log log)
    : settings_(settings), view_(theme, std::move(tileOf), std::move(log)) {}

Gesture PlayableBoard::handle(const engine::Event& event, std::optional<Command> command, const Board& board,
                              engine::Instant now) {
    cursor_.notePad(event, command, now);
    const engine::Event meant = withTouchMode(event);
    if (command ? view_.run(*command) : view_.handle(meant)) {
        cancelGestures();
        return {};
    }
    return command ? run(*command, board) : follow(meant, board, now);
}

/// In touch mode the left button is a finger.
engine::Event PlayableBoard::withTouchMode(engine::Event event) const {
    auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button != nullptr && settings_.touch && button->button == engine::MouseButton::Left &&
        !mouse_.isMarkingByLeft() && button->modifier != engine::Modifier::Control)
        button->device = Device::Finger;
    return event;
}

Gesture PlayableBoard::follow(const engine::Event& event, const Board& board, engine::Instant now) {
    if (const auto* pressed = std::get_if<engine::ButtonEvent>(&event)) return button(*pressed, board, now);
    if (const auto* motion = std::get_if<engine::MotionEvent>(&event)) {
        cursor_.followPointer(motion->at);
        const auto cell = viewport().cellAt(motion->at);
        mouse_.move(cell);
        touch_.move(cell);
    }
    if (const auto* wheel = std::get_if<engine::WheelEvent>(&event)) mouse_.move(viewport().cellAt(wheel->at));
    if (common::callsPressOff(event)) cancelGestures();
    return {};
}

Gesture PlayableBoard::button(const engine::ButtonEvent& event, const Board& board, engine::Instant now) {
    const auto cell = viewport().cellAt(event.at);
    device_ = event.device;
    cursor_.followPress(cell);

    mouse_.setLeftClickChords(settings_.leftClickChords);
    if (event.device == Device::Mouse) return mouse_.button(event, cell, board, tool_);
    if (event.edge == engine::Edge::Release) return touch_.release(cell, tool_, now);
    touch_.press(cell, cell ? board.cover(*cell) : Cover::Plain, now + settings_.longPress);
    return {};
}

Gesture PlayableBoard::run(Command command, const Board& board) {
    if (directionOf(command)) cursor_.move(command);
    if (command == Command::SwitchTool) command = tool_ == Tool::Dig ? Command::Flag : Command::Dig;
    if (command == Command::Dig) tool_ = Tool::Dig;
    if (command == Command::Flag) tool_ = Tool::Flag;
    const auto cell = command >= Command::Open && command <= Command::Chord ? cursor_.cellForKey() : std::nullopt;
    if (!cell) return {};
    if (command == Command::Open) return digAt(*cell, board);
    return command == Command::Mark ? markAt(*cell) : chordAt(cell);
}

Gesture PlayableBoard::poll(engine::Instant now) {
    cursor_.poll(now);
    return touch_.poll(now);
}

std::optional<engine::Instant> PlayableBoard::deadline() const {
    return engine::earliest(touch_.deadline(), cursor_.deadline());
}

void PlayableBoard::cancel() {
    cancelGestures();
    view_.cancel();
}

void PlayableBoard::cancelGestures() {
    mouse_.cancel();
    touch_.cancel();
    cursor_.letGo();
}

Pointing PlayableBoard::pointing(const Board& board) const {
    if (cursor_.isShown()) return {};
    if (device_ == Device::Mouse) return mouse_.pointing(board);
    return board.isOver() ? Pointing{} : touch_.pointing();
}

void PlayableBoard::addHoverAndCursor(Overlays& overlays, const Board& board) const {
    const auto [cell, pressing] = pointing(board);
    if (cell && pressing == Pressing::Nothing && board.size().contains(*cell) && !board.isOpen(*cell))
        overlays.hovered = cell;
    if (!board.isOver()) overlays.cursor = cursor();
}

}  // namespace mines
