#include "game/minesweeper/view/screens/analysis/editor_screen.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/help_topics.hpp"

namespace mines {

EditorScreen::EditorScreen(EditorParts parts, const Settings& settings, common::Shell& shell, Navigation& navigation,
                           const Theme& theme)
    : parts_(std::move(parts)),
      shell_(shell),
      navigation_(navigation),
      theme_(theme),
      view_(
          theme, [this](Cell cell) { return tileAt(cell); }, shell.log()),
      cursor_(view_.viewport(), settings) {}

void EditorScreen::handle(const engine::Event& event, engine::Instant /*now*/) {
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        view_.fit(boardSize(), {.room = layout().board, .turning = Turning::Never}, *resize);
        tray_.hide();
    } else if (!shell_.menu().isOpen()) {
        follow();
        route(event);
    }
    follow();
}

void EditorScreen::route(const engine::Event& event) {
    const auto keyed = editorKeys().commandFor(event, [](Command each) { return !walksProof(each); });
    if (tray_.isShown()) {
        const Click click = tray_.handle(event);
        const auto command = click.isTaken ? click.command : keyed;
        if (!command) return;
        tray_.hide();
        if (command != Command::More && !isForBoard(*command)) carryOut(*command);
        return;
    }
    if (!stroke_ && takes(event)) return;
    cursor_.notePad(event, keyed, shell_.now());
    const auto spot = pointer_.handle(event, [this](engine::Point at) { return spotAt(at); });
    if (const int* brush = spot ? std::get_if<int>(&*spot) : nullptr) {
        brush_ = *brush;
    } else if (spot || keyed) {
        carryOut(spot ? std::get<Command>(*spot) : *keyed);
    } else if (!paintsWith(event)) {
        view_.handle(event);
    }
}

std::optional<EditorScreen::Spot> EditorScreen::spotAt(engine::Point point) const {
    const EditorLayout places = layout();
    if (const auto command = places.buttons.at(point)) return *command;
    for (int brush = 0; brush < std::ssize(places.brushes); ++brush) {
        if (places.brushes[brush].contains(point)) return brush;
    }
    return std::nullopt;
}

void EditorScreen::carryOut(Command command) {
    endStroke();
    if (view_.run(command) || !canRun(command)) return;
    shell_.dismissNotice();
    if (directionOf(command)) return cursor_.move(command);
    switch (command) {
        case Command::Open:
        case Command::Mark:
            if (const auto cell = cursor_.cellForKey())
                paint({.cell = *cell, .byRightButton = command == Command::Mark});
            return endStep();
        case Command::SwitchTool: brush_ = (brush_ + 1) % parts_.brushes.area(); return;
        case Command::More: {
            const engine::Rect bar = layout().bar;
            Tray::Contents contents{.commands = parts_.more,
                                    .corner = {bar.right(), bar.bottom() + shell_.style().scale(6)}};
            std::ranges::remove_copy_if(parts_.more, std::back_inserter(contents.unavailable),
                                        [this](Command each) { return canRun(each); });
            return tray_.show(contents);
        }
        case Command::Paste: return navigation_.paste();
        case Command::Help: return openHelp(shell_.menu(), HelpTab::Analysis, theme_);
        case Command::Back: return navigation_.leaveTopScreen();
        default: return run(command);
    }
}

/// Says whether the event was part of a stroke, and so mustn't move the board.
bool EditorScreen::paintsWith(const engine::Event& event) {
    if (std::holds_alternative<engine::PinchEvent>(event) && stroke_) callStepOff();  // the first finger was no brush
    if (common::callsPressOff(event)) endStroke();
    if (const auto* motion = std::get_if<engine::MotionEvent>(&event)) {
        const auto cell = viewport().cellAt(motion->at);
        if (std::exchange(underPointer_, cell) != cell)
            cursor_.followPointer(motion->at);  // a nudge mustn't upset typing
        if (cell && stroke_) dragTo(*cell);
        return stroke_.has_value();
    }
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button == nullptr) return false;
    endStroke();
    const auto cell = viewport().cellAt(button->at);
    if (!cell || button->edge != engine::Edge::Press || button->button == engine::MouseButton::Middle) return false;
    const bool byRightButton =
        button->button == engine::MouseButton::Right || button->modifier == engine::Modifier::Control;
    shell_.dismissNotice();
    cursor_.followPress(cell);
    underPointer_ = cell;
    paint({.cell = *cell, .byRightButton = byRightButton});
    if (byRightButton || brushDrags()) {
        stroke_ = {*cell, byRightButton};
    } else {
        endStep();
    }
    return stroke_.has_value();
}

/// A quick pointer skips cells, so this paints all on the way.
void EditorScreen::dragTo(Cell cell) {
    const Cell from = std::exchange(stroke_->last, cell);
    const int steps = kingDistance(from, cell);
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int length) { return static_cast<int>(std::lround(1.0 * length * step / steps)); };
        paint({from + Cell{part(cell.x - from.x), part(cell.y - from.y)}, false, stroke_->byRightButton});
    }
}

void EditorScreen::endStroke() {
    if (std::exchange(stroke_, std::nullopt)) endStep();
}

void EditorScreen::update(engine::Instant now) {
    cursor_.poll(now);
    follow();
}

void EditorScreen::follow() {
    if (viewport().boardSize() != boardSize()) {
        stroke_.reset();
        view_.fit(boardSize(), {.room = layout().board, .turning = Turning::Never}, shell_.size());
    }
    if (followWork()) view_.noteAllChanged();
    view_.logPlace();
}

void EditorScreen::onMenu(common::MenuState /*state*/) {
    endStroke();
    pointer_ = {};
    tray_.hide();
    cursor_.letGo();
    view_.cancel();
}

void EditorScreen::draw(engine::Canvas& canvas) const {
    const EditorLayout places = layout();
    const common::Style style = shell_.style();
    Overlays overlays;
    addOverlays(overlays);
    overlays.hovered = cursor_.cell();
    if (cursor_.isShown()) overlays.cursor = cursor_.cell();
    view_.draw(canvas, style, overlays);
    {
        const engine::Passage passage(canvas.transcript(), engine::Role::Counter);
        drawText(canvas, title(), places.title, {style.scale(16), style.palette.text, engine::Weight::Bold});
    }
    drawStatus(canvas, style, places.message, status());
    for (const auto& [command, area] : places.buttons.all) {
        common::ButtonFace face = editorKeys().faceOf(command);
        if (command == parts_.bar[0]) face.emphasis = common::Emphasis::Main;
        drawButton(canvas, style, area, face,
                   canRun(command) ? pointer_.state(command) : common::ButtonState::Disabled);
    }
    drawBrushes(canvas, places);
    drawExtras(canvas, places);
    tray_.draw(canvas);
}

void EditorScreen::drawBrushes(engine::Canvas& canvas, const EditorLayout& places) const {
    const common::Style style = shell_.style();
    const auto& [palette, u] = style;
    int brush = 0;
    for (const auto& [tile, label] : brushFaces()) {
        const engine::Rect area = places.brushes[brush];
        const bool isChosen = brush == brush_;
        const engine::Passage passage(canvas.transcript(), isChosen ? engine::Role::Button : engine::Role::Aside);
        if (isChosen && canvas.transcript() != nullptr)
            canvas.mention(tr("Brush ({key} changes it):", {{"key", editorKeys().keyFor(Command::SwitchTool)}}));
        drawButton(canvas, style, area, {.emphasis = isChosen ? common::Emphasis::Main : common::Emphasis::Plain},
                   pointer_.state(brush++));
        engine::Rect inside = area.inset(u(3));
        if (tile) {
            const engine::Rect place = label.empty() ? inside : inside.cutLeft(u(42));
            drawLoneTile(canvas, theme_, *tile, place.centred({u(30), u(30)}));
        }
        drawText(canvas, label, inside,
                 {u(tile ? 15 : 13), isChosen ? palette.panel : palette.text, engine::Weight::Bold,
                  tile ? engine::Align::Left : engine::Align::Centre});
    }
}

}  // namespace mines
