#include "game/common/ui/name_editor.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/translation.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"

namespace common {
namespace {

using engine::Rect;

Rect editorArea(engine::Size window) {
    const Scale u(window);
    return Rect::of({}, window).centred({std::min(window.w - u(16), u(720)), u(400)});
}

}  // namespace

ButtonSet<SDL_Keycode> NameEditor::keysIn(engine::Size window) {
    const Scale u(window);
    Rect area = editorArea(window).cutBottom(u(260));
    ButtonSet<SDL_Keycode> keys;
    for (const std::string_view letters : {"qwertyuiop", "asdfghjkl", "zxcvbnm"}) {
        Rect row = area.cutTop(u(64)).centred({area.w / 10 * static_cast<int>(letters.size()), u(64)});
        for (const char letter : letters) keys.add(letter, row.cutLeft(area.w / 10).inset(u(3)));
    }
    const int width = area.w / 4;
    for (const SDL_Keycode key : {SDLK_ESCAPE, SDLK_SPACE, SDLK_BACKSPACE, SDLK_RETURN})
        keys.add(key, area.cutLeft(width).inset(u(3), u(6)));
    return keys;
}

void NameEditor::handle(const engine::Event& event, engine::Instant /*now*/) {
    if (const auto* text = std::get_if<engine::TextEvent>(&event)) type(text->text);
    if (const auto* key = std::get_if<engine::KeyEvent>(&event);
        key != nullptr && (!key->repeat || key->key == SDLK_BACKSPACE))
        press(key->key);

    if (const auto* pad = std::get_if<engine::PadEvent>(&event); pad != nullptr && pad->edge == engine::Edge::Press)
        push(pad->button);

    const auto key = pointer_.handle(event, [this](engine::Point at) { return keysIn(shell_.window()).at(at); });
    if (key) tap(*key);
}

/// The first push only shows the cursor, unless it leaves.
void NameEditor::push(engine::PadButton button) {
    using enum engine::PadButton;
    if (button == B) return press(SDLK_ESCAPE);
    if (button == Start) return press(SDLK_RETURN);
    if (!cursor_) {
        cursor_ = SDLK_q;
        return;
    }
    if (button == A) tap(*cursor_);
    if (button == X) press(SDLK_BACKSPACE);
    if (button == Left || button == Right) moveCursor({button == Left ? -1 : 1, 0});
    if (button == Up || button == Down) moveCursor({0, button == Up ? -1 : 1});
}

void NameEditor::moveCursor(engine::Point direction) {
    const ButtonSet<SDL_Keycode> keys = keysIn(shell_.window());
    std::vector<Rect> areas;
    areas.reserve(keys.all.size());
    for (const auto& [key, area] : keys.all) areas.push_back(area);
    if (const auto next = nextToward(direction, keys.areaOf(*cursor_), areas)) cursor_ = keys.all[*next].command;
}

void NameEditor::tap(SDL_Keycode key) {
    if (key >= SDLK_SPACE) {
        const std::string letter(1, static_cast<char>(key));
        type(untouched_ || name_.empty() || name_.back() == ' ' ? engine::capitalised(letter) : letter);
    }
    press(key);
}

void NameEditor::press(SDL_Keycode key) {
    if (key == SDLK_BACKSPACE && !name_.empty()) {
        untouched_ = false;
        name_.resize(engine::startOfCharacter(name_, name_.size() - 1));
    }
    if (key == SDLK_RETURN) accept_(name_);
    if (key == SDLK_RETURN || key == SDLK_ESCAPE) shell_.pop();
}

void NameEditor::type(std::string_view text) {
    if (untouched_) name_.clear();
    untouched_ = false;
    const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    const std::string longer = engine::concat(name_, text);
    if (std::ranges::none_of(text, isControl) && std::ranges::count_if(longer, engine::beginsCharacter) <= longest_)
        name_ = longer;
}

void NameEditor::draw(engine::Canvas& canvas) const {
    const Style style = shell_.style();
    const auto& [palette, u] = style;
    Rect area = editorArea(canvas.bounds().size());
    drawText(canvas, tr("Type a name of up to {count} letters", {{"count", longest_}}), area.cutTop(u(44)),
             {u(17), palette.muted, engine::Weight::Regular, engine::Align::Centre});
    const Rect field = area.cutTop(u(70)).centred({std::min(area.w, u(34) * longest_), u(64)});
    canvas.outline(field, u(8), u(2), palette.accent);
    const engine::TextStyle text{u(28), palette.text, engine::Weight::Bold, engine::Align::Centre};
    Rect inked = field.centred({textWidth(canvas, name_, text) + u(8), u(40)});
    canvas.fill(untouched_ ? inked : inked.cutRight(u(2)), untouched_ ? palette.highlight : palette.accent);
    drawText(canvas, name_, field.inset(u(6)), text);

    for (const auto& [key, place] : keysIn(canvas.bounds().size()).all) {
        const std::string letter = engine::capitalised(std::string(1, static_cast<char>(key)));
        ButtonFace face{letter};
        if (key == SDLK_ESCAPE) face = {translated(trLater("Cancel")), nameOf(key)};
        if (key == SDLK_SPACE) face = {translated(trLater("Space"))};
        if (key == SDLK_BACKSPACE) face = {translated(trLater("Delete"))};
        if (key == SDLK_RETURN) face = {translated(trLater("Done")), nameOf(key)};
        drawButton(canvas, style, place, face, pointer_.state(key));
        if (key == cursor_) canvas.outline(place, u(8), u(2), palette.accent);
    }
}

}  // namespace common
