#include "game/minesweeper/view/screens/puzzle/puzzle_board.hpp"

namespace mines {
namespace {

std::optional<Cell> touchedCell(std::optional<PuzzleTarget> target) {
    return target ? std::optional(asCell(*target)) : std::nullopt;
}

std::optional<PuzzleClaim> claimBy(const Gesture& gesture) {
    if (!gesture.move) return std::nullopt;
    const auto [action, cell] = *gesture.move;
    return PuzzleClaim{asTarget(cell), action == Action::Mark ? Known::Mine : Known::Safe};
}

}  // namespace

PuzzleBoard::PuzzleBoard(const puzzles::Puzzle& puzzle, const std::vector<Known>& settled, const Settings& settings,
                         const Theme& theme, engine::Log log)
    : puzzle_(puzzle),
      settled_(settled),
      settings_(settings),
      map_(puzzle),
      view_(
          theme, [this](Cell square) { return tileOfSquare(square); }, std::move(log)) {}

bool PuzzleBoard::isCovered(PuzzleTarget target) const {
    return target.kind == PuzzleTarget::Kind::OnCell && settled_[target.index] == Known::Nothing;
}

/// For the minimap.
Tile PuzzleBoard::tileOfSquare(Cell square) const {
    const auto isOpenThere = [&](const PuzzleMap::Placed& each) {
        return map_.squareOf(each) == square && isCovered(each.target);
    };
    return viewport().overflows() && std::ranges::any_of(map_.placed(), isOpenThere) ? Tile::Covered : Tile::Blank;
}

void PuzzleBoard::fit(engine::Rect room, const engine::ResizeEvent& window) {
    constexpr int kLargestCell = 84;
    const int largest = common::Scale(window.pixels)(kLargestCell) * std::max(map_.squares().w, map_.squares().h);
    view_.fit(map_.squares(), {room.centred({std::min(room.w, largest), std::min(room.h, largest)})}, window);
    cancel();
}

std::optional<PuzzleClaim> PuzzleBoard::handle(const engine::Event& event, std::optional<Command> command,
                                               engine::Instant now) {
    held_.note(event, command, now);
    if (common::callsPressOff(event)) cancel();
    if (scrollsWith(event, command) || (command ? view_.run(*command) : !drag_ && view_.handle(event))) {
        touch_.cancel();
        mouse_ = {};
        return std::nullopt;
    }
    if (command) return run(*command);
    if (const auto* motion = std::get_if<engine::MotionEvent>(&event)) {
        const auto target = map_.targetAt(motion->at, viewport());
        if (target || !showsCursor_) pointedAt_ = target;
        showsCursor_ = showsCursor_ && !target;
        touch_.move(touchedCell(target));
    }
    const auto* pressed = std::get_if<engine::ButtonEvent>(&event);
    return pressed != nullptr ? button(*pressed, now) : std::nullopt;
}

/// On a wrapped board, whatever would pan scrolls it round.
bool PuzzleBoard::scrollsWith(const engine::Event& event, std::optional<Command> command) {
    if (!puzzle_.period) return false;
    if (command >= Command::PanLeft && command <= Command::PanDown) {
        map_.scroll(*directionOf(*command) * -viewport().cellSide(), viewport());
        return true;
    }
    if (const auto* pressed = std::get_if<engine::ButtonEvent>(&event)) {
        const bool scrolled = drag_ && drag_->scrolls;
        const bool grabs = pressed->edge == engine::Edge::Press && pressed->button != engine::MouseButton::Right &&
                           viewport().cellAt(pressed->at);
        drag_ = grabs ? std::optional(Drag{pressed->at}) : std::nullopt;
        return scrolled;
    }
    const auto* motion = std::get_if<engine::MotionEvent>(&event);
    if (motion == nullptr || !drag_ || motion->at == engine::MotionEvent::kOutside) return false;
    if (!drag_->scrolls && kingDistance(motion->at, drag_->from) < viewport().cellSide() / 2) return false;
    map_.scroll(motion->at - drag_->from, viewport());
    drag_ = {motion->at, true};
    return true;
}

std::optional<PuzzleClaim> PuzzleBoard::button(const engine::ButtonEvent& event, engine::Instant now) {
    const auto target = map_.targetAt(event.at, viewport());
    const bool isPress = event.edge == engine::Edge::Press;
    const bool marks = event.button == engine::MouseButton::Right || event.modifier == engine::Modifier::Control;
    pointedAt_ = target;
    showsCursor_ = false;
    if (marks) return isPress && target ? std::optional(PuzzleClaim{*target, Known::Mine}) : std::nullopt;
    if (event.device == engine::Device::Finger || settings_.touch) {
        if (!isPress) return claimBy(touch_.release(touchedCell(target), tool_, now));

        touch_.press(touchedCell(target), target && isCovered(*target) ? Cover::Plain : Cover::Open,
                     now + settings_.longPress);
        return std::nullopt;
    }
    const auto clicked = mouse_.button(event, target);
    return clicked ? std::optional(PuzzleClaim{*clicked, tool_ == Tool::Flag ? Known::Mine : Known::Safe})
                   : std::nullopt;
}

std::optional<PuzzleClaim> PuzzleBoard::run(Command command) {
    if (command == Command::SwitchTool) command = tool_ == Tool::Dig ? Command::Flag : Command::Dig;
    if (command == Command::Dig || command == Command::Flag) {
        tool_ = command == Command::Dig ? Tool::Dig : Tool::Flag;
    } else if (directionOf(command) || !pointedAt_) {
        moveCursor(command);
    } else if (command != Command::Chord || !isCovered(*pointedAt_)) {
        return PuzzleClaim{*pointedAt_, command == Command::Mark ? Known::Mine : Known::Safe};
    }
    return std::nullopt;
}

PuzzleTarget PuzzleBoard::nextTo(PuzzleTarget from, engine::Point direction) const {
    const PuzzleTarget next = map_.nextTo(from, direction, viewport());
    if (next != from || !settings_.cursorWraps) return next;
    for (std::size_t step = 0; step < map_.placed().size(); ++step) {
        const PuzzleTarget back = map_.nextTo(from, direction * -1, viewport());
        if (std::exchange(from, back) == back) break;
    }
    return from;
}

/// The first time, it only shows the cursor.
void PuzzleBoard::moveCursor(Command way) {
    const int steps = std::exchange(showsCursor_, true) && pointedAt_ ? (way >= Command::FarLeft ? 3 : 1) : 0;
    if (!pointedAt_) {
        const auto distance = [&](const PuzzleMap::Placed& each) {
            return kingDistance(map_.pixelOf(each, viewport()), viewport().window().centre());
        };
        pointedAt_ = std::ranges::min(map_.placed(), {}, distance).target;
    }
    for (int step = 0; step < steps; ++step) pointedAt_ = nextTo(*pointedAt_, *directionOf(way));
    reveal(*pointedAt_);
}

void PuzzleBoard::showCursorAt(PuzzleTarget target) {
    pointedAt_ = target;
    showsCursor_ = true;
    reveal(target);
}

std::optional<PuzzleClaim> PuzzleBoard::poll(engine::Instant now) {
    if (const auto way = held_.poll(now)) moveCursor(*way);
    return claimBy(touch_.poll(now));
}

void PuzzleBoard::cancel() {
    touch_.cancel();
    mouse_ = {};
    held_ = {};
    drag_.reset();
    view_.cancel();
}

}  // namespace mines
