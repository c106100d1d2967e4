#include "game/minesweeper/view/screens/training/training_screen.hpp"

#include <array>
#include <utility>
#include <variant>

#include "game/common/ui/key_map.hpp"
#include "game/minesweeper/view/board/diagram.hpp"

namespace mines {
namespace {

constexpr int kCellForFingers = 36;

constexpr auto kTrainingBindings = std::to_array<common::Binding<TrainingCommand>>({
    {TrainingCommand::Back, SDLK_ESCAPE, engine::Modifier::None, common::trLater("Back"), common::trLater("Esc")},
    {TrainingCommand::Hint, SDLK_h, engine::Modifier::None, common::trLater("Hint"), "H"},
    {TrainingCommand::Next, SDLK_RETURN, engine::Modifier::None, "", common::trLater("Enter")},
    {TrainingCommand::Next, SDLK_SPACE},
    {TrainingCommand::Other, SDLK_k, engine::Modifier::None, "", "K"},
});
constexpr common::KeyMap<TrainingCommand> kTrainingKeys(kTrainingBindings);

}  // namespace

TrainingScreen::TrainingScreen(std::unique_ptr<Course> course, const ScreenContext& context)
    : course_(std::move(course)),
      context_(context),
      view_(
          context.theme, [this](Cell cell) { return tileAt(cell); }, context.log) {
    followCourse();
}

void TrainingScreen::handle(const engine::Event& event, engine::Instant now) {
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    auto command = buttons_.handle(event, [this](engine::Point at) { return layout().buttons.at(at); });
    if (key != nullptr) command = kTrainingKeys.commandFor(*key);

    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        window_ = *resize;
        fitted_.reset();
        followCourse();
    } else if (command && canRun(*command)) {
        run(*command);
    } else if (slide_.board != nullptr && !buttons_.pressed()) {
        handleBoard(input_.withTouchMode(event, context_.preferences.get().touch), now);
    }
    if (slide_.board != nullptr) view_.logPlace();
}

void TrainingScreen::handleBoard(const engine::Event& event, engine::Instant now) {
    if (view_.handle(event)) return input_.cancel();
    const Gesture gesture = input_.handle(event, *slide_.board, now);
    if (gesture.move && slide_.arrangement != nullptr) return run(TrainingCommand::Next);  // back to the puzzle
    play(gesture);
}

void TrainingScreen::onPad(const engine::PadEvent& event, engine::Instant now) {
    using enum engine::PadButton;
    constexpr auto kButtons = std::to_array<common::PadBinding<TrainingCommand>>({{B, TrainingCommand::Back},
                                                                                  {Y, TrainingCommand::Hint},
                                                                                  {A, TrainingCommand::Next},
                                                                                  {X, TrainingCommand::Other}});
    if (const auto command = common::commandFor(event, kButtons); command && canRun(*command)) {
        run(*command);
    } else if (slide_.board != nullptr) {
        play(input_.pad(event, *slide_.board, now));
    }
}

void TrainingScreen::update(engine::Instant now) {
    play(input_.poll(now));
    course_->update();
    followCourse();
    if (slide_.board != nullptr) view_.logPlace();
}

void TrainingScreen::play(const Gesture& gesture) {
    if (!gesture.move || !takesMoves()) return;
    course_->play(*gesture.move);
    followCourse();
    view_.noteAllChanged();
    if (!takesMoves()) context_.shell.expectEcho();
}

bool TrainingScreen::canRun(TrainingCommand command) const {
    switch (command) {
        case TrainingCommand::Back: break;
        case TrainingCommand::Hint: return slide_.offersHint;
        case TrainingCommand::Next: return !slide_.next.empty();
        case TrainingCommand::Other: return !slide_.other.empty();
    }
    return true;
}

void TrainingScreen::run(TrainingCommand command) {
    switch (command) {
        case TrainingCommand::Back: context_.navigation.leaveTraining(); break;
        case TrainingCommand::Hint: course_->askForHint(); break;
        case TrainingCommand::Next: course_->next(); break;
        case TrainingCommand::Other: course_->other(); break;
    }
    context_.shell.expectEcho();
    input_.cancel();
    followCourse();
    if (slide_.hint != nullptr) view_.viewport().reveal(slide_.hint->advice.cell);
}

void TrainingScreen::followCourse() {
    const auto toShown = [this](Cell cell) { return view_.viewport().toShown(cell); };
    slide_ = course_->slide(toShown);
    if (slide_.board == nullptr || fitted_ == slide_.board->setup()) return;
    fitted_ = slide_.board->setup();
    input_.cancel();
    view_.fit(slide_.board->size(), {layout().board}, window_);
    // A stray tap would count as a miss.
    const common::Scale u = context_.shell.style().scale;
    if (u.isForFingers() && viewport().cellSide() < u(kCellForFingers))
        view_.fit(slide_.board->size(), {.room = layout().board, .fixedSide = u(kCellForFingers)}, window_);
    if (slide_.focus) view_.viewport().centreOn(*slide_.focus);
}

Tile TrainingScreen::tileAt(Cell cell) const {
    const Board& board = *slide_.board;
    if (slide_.arrangement == nullptr) return tileFor(board, cell, takesMoves() ? input_.pointing(board) : Pointing{});
    if (board.isOpen(cell)) return tileFor(board, cell);
    if (!slide_.arrangement->isMine(cell)) return Tile::Covered;
    if (cell == slide_.ringed) return Tile::Exploded;
    return board.cover(cell) == Cover::Flag ? Tile::Flag : Tile::Mine;
}

void TrainingScreen::drawBoard(engine::Canvas& canvas, const common::Style& style) const {
    Overlays overlays{.spotlight = slide_.spotlight, .odds = slide_.odds, .hint = slide_.hint};
    if (slide_.ringed) overlays.rings.push_back({*slide_.ringed, colorOf(slide_.words.tone, style.palette)});
    if (takesMoves()) {
        const Pointing pointing = input_.pointing(*slide_.board);
        if (pointing.cell && pointing.pressing == Pressing::Nothing && slide_.board->size().contains(*pointing.cell) &&
            !slide_.board->isOpen(*pointing.cell))
            overlays.hovered = pointing.cell;
        if (const auto cursor = input_.cursor()) overlays.rings.push_back({*cursor, style.palette.text});
    }
    view_.draw(canvas, style, overlays);
}

void TrainingScreen::draw(engine::Canvas& canvas) const {
    constexpr double kLargestPictureCell = 72;
    const TrainingLayout places = layout();
    const common::Style style = context_.shell.style();
    if (slide_.board != nullptr) {
        drawBoard(canvas, style);
    } else {
        painterOf(context_.theme, {slide_.picture, kLargestPictureCell, true})(canvas, style, places.board);
    }
    drawSlide(canvas, style, places, slide_);
    for (const auto& [command, area] : places.buttons.all) {
        common::ButtonFace face = kTrainingKeys.faceOf(command);
        if (command == TrainingCommand::Other) face.label = slide_.other;
        if (command == TrainingCommand::Next) face = {slide_.next, face.key, {}, common::Emphasis::Main};
        drawButton(canvas, style, area, face,
                   canRun(command) ? buttons_.state(command) : common::ButtonState::Disabled);
    }
}

}  // namespace mines
