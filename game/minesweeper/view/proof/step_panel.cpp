#include "game/minesweeper/view/proof/step_panel.hpp"

#include "game/common/ui/spoken_controls.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

using engine::Rect;

StepPanel::StepPanel(const Keys& keys, const common::Shell& shell) : keys_(keys), shell_(shell) {}

void StepPanel::show(ProofWords words, ProofRoom room) {
    words_ = std::move(words);
    room_ = std::move(room);
}

StepPanel::~StepPanel() = default;

void StepPanel::hide() {
    words_ = {};
    step_.reset();
    pointer_ = {};
}

int StepPanel::step() const {
    return isShown() ? layout().step : 0;
}

ProofLayout StepPanel::layout() const {
    ProofRoom room = room_;
    const ProofScene scene = sceneIn(room);
    return {words_, step_, room, scene, shell_.style().scale};
}

std::optional<StepPanel::Spot> StepPanel::spotAt(engine::Point point) const {
    const ProofLayout places = layout();
    if (const auto command = places.buttons.at(point)) return *command;
    for (const auto& [step, area] : places.rows) {
        if (area.contains(point)) return step;
    }
    return std::nullopt;
}

Click StepPanel::handle(const engine::Event& event) {
    if (!isShown()) return {};
    const bool wasPressed = pointer_.pressed().has_value();
    const auto spot = pointer_.handle(event, [this](engine::Point at) { return spotAt(at); });
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button == nullptr) return {};
    if (!spot) return {wasPressed || layout().box.contains(button->at)};
    if (const int* step = std::get_if<int>(&*spot)) {
        goTo(*step);
    } else if (!run(std::get<Command>(*spot))) {
        return {true, std::get<Command>(*spot)};
    }
    return {true};
}

bool StepPanel::run(Command command) {
    if (!walksProof(command)) return false;
    if (hasSteps()) goTo(step() + (command == Command::NextStep ? 1 : -1));
    return true;
}

void StepPanel::goTo(int step) {
    step_ = std::clamp(step, 0, static_cast<int>(words_.steps.size()) - 1);
    onStep(*step_);
}

std::optional<common::Meaning> StepPanel::meaningAt(engine::Point point) const {
    if (!isShown() || !layout().box.contains(point)) return std::nullopt;
    return common::Meaning{.control = static_cast<int>(layout().buttons.at(point).value_or(Command::NextStep)),
                           .subject = "proof"};
}

void StepPanel::draw(engine::Canvas& canvas) const {
    if (!isShown()) return;
    const ProofLayout places = layout();
    if (canvas.transcript() != nullptr) transcribe(*canvas.transcript(), places.step);
    drawWords(canvas, places);
    drawButtons(canvas, places);
}

void StepPanel::transcribe(engine::Transcript& transcript, int current) const {
    using engine::Role;
    transcript.add(Role::Text, words_.title);
    transcript.add(Role::Text, words_.pattern);
    for (int index = 0; index < std::ssize(words_.steps); ++index)
        transcript.add(index == current ? Role::Step : Role::Aside, numberedSentence(index));
    transcript.add(Role::Mark, words_.note);
}

std::string StepPanel::nameOfStep(int step) const {
    return hasSteps() ? tr("Step {step} of {steps}", {{"step", step + 1}, {"steps", words_.steps.size()}}) : "";
}

std::string StepPanel::numberedSentence(int step) const {
    const std::string& sentence = words_.steps[step].text;
    return hasSteps() ? tr("{step}: {sentence}", {{"step", nameOfStep(step)}, {"sentence", sentence}}) : sentence;
}

void StepPanel::drawWords(engine::Canvas& canvas, const ProofLayout& places) const {
    const common::Style style = shell_.style();
    const auto& [palette, u] = style;
    const engine::Unspoken unspoken(canvas.transcript());
    // The pattern's name gives way where its line would get too small to read.
    const auto fits = [&](const std::string& text, Rect line) {
        return textWidth(canvas, text, {style.scale(10)}) <= line.w;
    };
    if (places.isStrip) {
        canvas.fill(places.box, room_.stripIsOnPanel ? palette.panel : palette.background);
        const Rect line = places.rows[0].area;
        const std::string both = common::facts({words_.pattern, words_.note});
        drawStatus(canvas, style, line, {numberedSentence(places.step), fits(both, line) ? both : words_.note});
    } else {
        canvas.fillRounded(places.box.inset(-u(3)), palette.finish == common::Finish::Bevelled ? 0 : u(12),
                           palette.background);
        drawPanel(canvas, style, places.box);
        drawParagraph(canvas, words_.title, places.title.inset(u(2), 0), {u(17), palette.text, engine::Weight::Bold});
        const Rect line = places.pattern.inset(u(2), 0);
        const std::string both = common::facts({words_.pattern, nameOfStep(places.step)});
        drawText(canvas, !hasSteps() || fits(both, line) ? both : nameOfStep(places.step), line,
                 {u(13), palette.muted});
        for (const ProofLayout::Row row : places.rows) drawRow(canvas, row, places.step);
        drawParagraph(canvas, words_.note, places.note, {u(12), palette.muted});
    }
}

void StepPanel::drawRow(engine::Canvas& canvas, ProofLayout::Row row, int current) const {
    const common::Style style = shell_.style();
    const auto& [palette, u] = style;
    const auto& [text, role] = words_.steps[row.step];
    drawWell(canvas, style, row.area);
    if (hasSteps() && row.step == current) {
        canvas.fillRounded(row.area, u(7), palette.highlight);
        canvas.outline(row.area, u(7), u(1.5), colorOf(role, palette));
    }
    Rect inside = row.area.inset(u(8), u(4));
    if (hasSteps()) {
        drawBadge(canvas, palette, inside.cutLeft(u(20)).centred({u(20), u(20)}), std::to_string(row.step + 1),
                  row.step <= current ? colorOf(role, palette) : palette.muted);
        inside.cutLeft(u(8));
    }
    drawParagraph(canvas, text, inside, {u(13.5), row.step <= current ? palette.text : palette.muted});
}

void StepPanel::drawButtons(engine::Canvas& canvas, const ProofLayout& places) const {
    using common::Icon;
    const bool atEnd = places.step + 1 == std::ssize(words_.steps);
    for (const auto& [command, area] : places.buttons.all) {
        common::ButtonFace face =
            command == Command::Dismiss ? common::ButtonFace{.icon = Icon::Cross} : keys_.faceOf(command);
        const engine::Passage passage(canvas.transcript(), engine::Role::Button);
        if (places.isStrip && walksProof(command) && canvas.transcript() != nullptr)
            mentionButton(*canvas.transcript(), face, common::ButtonState::Idle);
        if (places.isStrip && command == Command::PreviousStep) face = {.icon = Icon::Left};
        if (places.isStrip && command == Command::NextStep) face = {.icon = Icon::Right};
        if (command == (atEnd ? Command::OpenHinted : Command::NextStep)) face.emphasis = common::Emphasis::Main;
        const bool isSpent =
            (command == Command::PreviousStep && places.step == 0) || (command == Command::NextStep && atEnd);
        drawButton(canvas, shell_.style(), area, face,
                   isSpent ? common::ButtonState::Disabled : pointer_.state(command));
    }
}

}  // namespace mines
