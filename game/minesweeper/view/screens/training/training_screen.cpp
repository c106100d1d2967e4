#include "game/minesweeper/view/screens/training/training_screen.hpp"

#include <utility>
#include <variant>

#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/board/tool_button.hpp"

namespace mines {
namespace {

constexpr int kCellForFingers = 36;

}  // namespace

TrainingScreen::TrainingScreen(std::unique_ptr<Course> course, const Settings& settings, const common::Shell& shell,
                               Navigation& navigation, const Theme& theme)
    : course_(std::move(course)),
      shell_(shell),
      navigation_(navigation),
      theme_(theme),
      board_(
          settings, theme, [this](Cell cell) { return tileAt(cell); }, shell.log()) {
    followCourse();
}

void TrainingScreen::handle(const engine::Event& event, engine::Instant now) {
    if (const Click click = proof_.handle(event); click.isTaken) {
        board_.cancel();
        if (click.command) run(*click.command);
        return;
    }
    const auto available = [this](Command each) { return canRun(each); };
    const auto clicked = buttons_.handle(event, [this](engine::Point at) { return layout().buttons.at(at); });
    const auto command = clicked ? clicked : trainingKeys().commandFor(event, available);
    if (std::holds_alternative<engine::ResizeEvent>(event)) {
        fittedRoom_ = {};
        followCourse();
    } else if (command && !isForBoard(*command)) {
        run(*command);
    } else if (slide_.board != nullptr && !buttons_.pressed()) {
        const Gesture gesture = board_.handle(event, command, *slide_.board, now);
        if (gesture.move && slide_.arrangement != nullptr) return run(Command::Next);  // back to the puzzle
        play(gesture);
    }
}

common::Meaning TrainingScreen::meaningAt(engine::Point point) const {
    if (const auto onProof = proof_.meaningAt(point)) return *onProof;
    const auto button = layout().buttons.at(point);
    return {.control = static_cast<int>(button.value_or(Command::Open)),
            .subject = slide_.next + (button ? slide_.title + slide_.words.headline : "")};
}

void TrainingScreen::update(engine::Instant now) {
    play(board_.poll(now));
    course_->update();
    followCourse();
    if (slide_.board != nullptr) board_.view().logPlace();
}

void TrainingScreen::play(const Gesture& gesture) {
    if (!gesture.move || !takesMoves()) return;
    course_->play(*gesture.move);
    followCourse();
    board_.view().noteAllChanged();
}

bool TrainingScreen::canRun(Command command) const {
    switch (command) {
        case Command::PreviousStep:
        case Command::NextStep:
        case Command::OpenHinted: return proof_.hasSteps();
        case Command::Hint: return slide_.offersHint;
        case Command::Next: return !slide_.next.empty();
        case Command::Other: return !slide_.other.empty();
        default: return true;
    }
}

void TrainingScreen::run(Command command) {
    if (!canRun(command) || proof_.run(command)) return;
    switch (command) {
        case Command::Back: navigation_.leaveTopScreen(); break;
        case Command::Hint: course_->askForHint(); break;
        case Command::OpenHinted: return openHintedCell();
        case Command::Next: course_->next(); break;
        default: course_->other();
    }
    board_.cancel();
    followCourse();
    if (slide_.hint != nullptr) board_.viewport().reveal(slide_.hint->advice.cell);
}

void TrainingScreen::openHintedCell() {
    while (const auto move = proof_.isShown() ? nextMoveFor(slide_.hint->advice, *slide_.board) : std::nullopt)
        play({move});
}

void TrainingScreen::followCourse() {
    slide_ = course_->slide();
    if (slide_.board != nullptr && (fitted_ != slide_.board->setup() || fittedRoom_ != layout().board)) fitBoard();
    // A proof of one step is on the slide.
    if (slide_.hint == nullptr || slide_.hint->proof.size() <= 1) return proof_.hide();
    const TrainingLayout places = layout();
    proof_.show(*slide_.hint, positionOf(*slide_.board), "",
                {.stage = places.board,
                 .strip = places.words,
                 .actions = {Command::OpenHinted},
                 .closes = false,
                 .stripIsOnPanel = true});
}

void TrainingScreen::fitBoard() {
    if (std::exchange(fitted_, slide_.board->setup()) != slide_.board->setup()) board_.takeUp(Tool::Dig);
    fittedRoom_ = layout().board;
    board_.cancel();
    board_.view().fit(slide_.board->size(), {layout().board}, shell_.size());
    // A stray tap would count as a miss.
    const common::Scale u = shell_.style().scale;
    if (u.isForFingers() && viewport().cellSide() < u(kCellForFingers))
        board_.view().fit(slide_.board->size(), {.room = layout().board, .fixedSide = u(kCellForFingers)},
                          shell_.size());
    if (slide_.focus) board_.viewport().centreOn(*slide_.focus);
}

Tile TrainingScreen::tileAt(Cell cell) const {
    const Board& board = *slide_.board;
    if (slide_.arrangement == nullptr) return tileFor(board, cell, takesMoves() ? board_.pointing(board) : Pointing{});
    if (board.isOpen(cell)) return tileFor(board, cell);
    if (!slide_.arrangement->isMine(cell)) return Tile::Covered;
    if (cell == slide_.ringed) return Tile::Exploded;
    return board.cover(cell) == Cover::Flag ? Tile::Flag : Tile::Mine;
}

std::unique_ptr<AudibleBoard> TrainingScreen::audibleBoard() {
    return slide_.board != nullptr ? board_.audible(board_.view().tiles()) : nullptr;
}

void TrainingScreen::drawBoard(engine::Canvas& canvas, const common::Style& style) const {
    Overlays overlays{
        .spotlight = slide_.spotlight, .odds = slide_.odds, .hint = slide_.hint, .proofStep = proof_.step()};
    if (slide_.ringed) overlays.rings.push_back({*slide_.ringed, colorOf(slide_.words.tone, style.palette)});
    if (takesMoves()) board_.addHoverAndCursor(overlays, *slide_.board);
    board_.view().draw(canvas, style, overlays);
}

void TrainingScreen::draw(engine::Canvas& canvas) const {
    constexpr double kLargestPictureCell = 72;
    const TrainingLayout places = layout();
    const common::Style style = shell_.style();
    if (slide_.board != nullptr) {
        drawBoard(canvas, style);
        transcribeTool(canvas, board_.tool());
    } else {
        painterOf(theme_, {slide_.picture, kLargestPictureCell, true})(canvas, style, places.board);
        if (canvas.transcript() != nullptr && !slide_.picture.empty())
            canvas.transcript()->add(engine::Role::Mark, spokenDiagram(slide_.picture));
    }
    drawSlide(canvas, style, places, slide_);
    for (const auto& [command, area] : places.buttons.all) {
        if (isForBoard(command)) {
            drawToolButton(canvas, style, area, command == Command::Dig ? Tool::Dig : Tool::Flag, board_.tool(),
                           buttons_.state(command));
            continue;
        }
        common::ButtonFace face = trainingKeys().faceOf(command);
        if (command == Command::Other) face.label = slide_.other;
        if (command == Command::Next) face = {slide_.next, face.key, {}, common::Emphasis::Main};
        drawButton(canvas, style, area, face,
                   canRun(command) ? buttons_.state(command) : common::ButtonState::Disabled);
    }
    proof_.draw(canvas);
}

}  // namespace mines
