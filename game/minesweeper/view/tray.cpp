#include "game/minesweeper/view/tray.hpp"

#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

// In design units.
constexpr int kTrayPadding = 8;
constexpr int kTrayPitch = 46;
constexpr int kQuestionHeight = 92;

const Keys& trayKeys() {
    static const Keys kKeys{{Command::Up, "", {SDLK_UP, engine::PadButton::Up}},
                            {Command::Down, "", {SDLK_DOWN, SDLK_TAB, engine::PadButton::Down}},
                            {Command::Open, "", {SDLK_RETURN, SDLK_SPACE, engine::PadButton::A}},
                            {Command::CloseTray, "", {SDLK_ESCAPE, SDLK_BACKSPACE, engine::PadButton::B}}};
    return kKeys;
}

}  // namespace

Tray::Tray(const Keys& keys, const common::Shell& shell) : keys_(keys), shell_(shell) {}

void Tray::show(Contents contents) {
    if (contents.commands != contents_.commands) {
        pointer_ = {};
        cursor_.reset();
    }
    contents_ = std::move(contents);
}

engine::Rect Tray::box() const {
    const common::Scale u = shell_.style().scale;
    const bool asks = !contents_.question.empty();
    const int width = u(asks ? 300 : 220);
    const int rows = static_cast<int>(contents_.commands.size()) * u(kTrayPitch) - u(4);
    return {contents_.corner.x - width, contents_.corner.y, width,
            2 * u(kTrayPadding) + rows + (asks ? u(kQuestionHeight) : 0)};
}

common::ButtonSet<Command> Tray::buttons() const {
    const common::Scale u = shell_.style().scale;
    engine::Rect inside = box().inset(u(kTrayPadding));
    if (!contents_.question.empty()) inside.cutTop(u(kQuestionHeight));
    common::ButtonSet<Command> all;
    for (const Command command : contents_.commands)
        all.add(command, inside.cutTop(u(kTrayPitch)).cutTop(u(kTrayPitch - 4)));
    return all;
}

Click Tray::handle(const engine::Event& event) {
    if (!isShown()) return {};
    if (common::pressedIn(event)) return press(event);
    const auto clicked = pointer_.handle(event, [this](engine::Point at) { return buttons().at(at); });
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button == nullptr) return {};
    if (button->edge == engine::Edge::Press && !box().contains(button->at)) return {true, Command::CloseTray};
    return {true, clicked};
}

Click Tray::press(const engine::Event& event) {
    const auto command = trayKeys().commandFor(event);
    if (!command || command == Command::CloseTray) return {command.has_value(), command};
    const int count = static_cast<int>(contents_.commands.size());
    if (cursor_ && command == Command::Open) return {true, contents_.commands[*cursor_]};
    cursor_ = cursor_ ? (*cursor_ + (command == Command::Up ? count - 1 : 1)) % count : 0;  // the first only shows it
    return {true};
}

void Tray::drawQuestion(engine::Canvas& canvas) const {
    const auto [palette, u] = shell_.style();
    const engine::Unspoken unspoken(canvas.transcript());
    drawParagraph(canvas, contents_.question,
                  box().inset(u(kTrayPadding + 4), u(kTrayPadding)).cutTop(u(kQuestionHeight - 6)),
                  {u(15), palette.text, engine::Weight::Bold});
}

void Tray::draw(engine::Canvas& canvas) const {
    if (!isShown()) return;
    const common::Style style = shell_.style();
    const auto& [palette, u] = style;
    canvas.fillRounded(box().inset(-u(3)), palette.finish == common::Finish::Bevelled ? 0 : u(12), palette.background);
    drawPanel(canvas, style, box());
    if (engine::Transcript* transcript = canvas.transcript()) {
        transcript->add(engine::Role::Heading, contents_.question);
        if (!cursor_) transcript->add(engine::Role::Focus, tr("Choose with the up and down arrows, and Enter."));
    }
    drawQuestion(canvas);
    int row = 0;
    for (const auto& [command, area] : buttons().all) {
        const bool hasCursor = cursor_ == row++;
        const engine::Passage passage(
            canvas.transcript(),
            hasCursor ? engine::Role::Focus : (cursor_ ? engine::Role::Aside : engine::Role::Button));
        drawButton(canvas, style, area, keys_.faceOf(command),
                   isAvailable(command) ? pointer_.state(command) : common::ButtonState::Disabled);
        if (hasCursor) canvas.outline(area.inset(-u(2)), u(10), u(2), palette.text);
    }
}

bool Tray::isAvailable(Command command) const {
    return std::ranges::count(contents_.unavailable, command) == 0;
}

}  // namespace mines
