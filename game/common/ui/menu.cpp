#include "game/common/ui/menu.hpp"

#include <limits>

#include "engine/core/overloaded.hpp"
#include "game/common/ui/grid_layout.hpp"

namespace common {

enum class Menu::Step {
    Up,
    Down,
    Left,
    Right,
    FarLeft,
    FarRight,
    Next,
    Previous,
    Choose,
    ChooseIfShown,
    Back,
    PageUp,
    PageDown,
    First,
    Last
};

const KeyMap<Menu::Step>& Menu::keys() {
    using Pad = engine::PadButton;
    constexpr auto kShift = engine::Modifier::Shift;
    static const KeyMap<Step> kKeys{
        {Step::Up, "", {SDLK_UP, Pad::Up}, Repeat::WhileHeld},
        {Step::Down, "", {SDLK_DOWN, Pad::Down}, Repeat::WhileHeld},
        {Step::Left, "", {SDLK_LEFT, Pad::Left}, Repeat::WhileHeld},
        {Step::Right, "", {SDLK_RIGHT, Pad::Right}, Repeat::WhileHeld},
        {Step::FarLeft, "", {{SDLK_LEFT, kShift}}, Repeat::WhileHeld},
        {Step::FarRight, "", {{SDLK_RIGHT, kShift}}, Repeat::WhileHeld},
        {Step::Next, "", {SDLK_TAB}, Repeat::WhileHeld},
        {Step::Previous, "", {{SDLK_TAB, kShift}}, Repeat::WhileHeld},
        {Step::Choose, "", {SDLK_RETURN, Pad::A}},
        {Step::ChooseIfShown, "", {SDLK_SPACE}},  // each game uses Space in play, so a stray one only shows the cursor
        {Step::Back, "", {SDLK_ESCAPE, Pad::B}},
        {Step::PageUp, "", {SDLK_PAGEUP}, Repeat::WhileHeld},
        {Step::PageDown, "", {SDLK_PAGEDOWN}, Repeat::WhileHeld},
        {Step::First, "", {SDLK_HOME}},
        {Step::Last, "", {SDLK_END}},
    };
    return kKeys;
}

void Menu::open(std::shared_ptr<Page> page) {
    if (isOpen()) stack_.back().row = cursor_.row;
    cursor_.byKeyboard = isOpen() && cursor_.byKeyboard;
    stack_.push_back({std::move(page)});
    showTop();
    if (!page_.rows.empty() && !page_.rows[0].slider.empty()) return;  // so that a number can be typed at once
    for (int row = 0; row < std::ssize(page_.rows); ++row) {
        if (page_.rows[row].item.shape == ItemShape::MainButton) cursor_.row = row;
    }
}

void Menu::adopt(std::unique_ptr<Page> page) {
    open(std::move(page));
}

void Menu::back() {
    keepOnly(stack_.size() - 1);
    showTop();
}

void Menu::close() {
    keepOnly(hidden());
    showTop();
}

Page* Menu::top() const {
    return isOpen() ? stack_.back().page.get() : nullptr;
}

void Menu::cover() {
    if (isOpen()) stack_.back().row = cursor_.row;
    covered_.push_back(stack_.size());
    showTop();
}

void Menu::uncover() {
    keepOnly(hidden());
    covered_.pop_back();
    showTop();
}

void Menu::keepOnly(std::size_t pages) {
    for (; stack_.size() > pages; stack_.pop_back()) closed_.push_back(stack_.back());
}

void Menu::showTop() {
    cursor_ = {.row = isOpen() ? stack_.back().row : 0, .byKeyboard = cursor_.byKeyboard};
    if (isOpen()) top()->onShown();
    layOutAgain();
}

MenuItem Menu::current() const {
    return page_.rows[cursor_.row].item;
}

void Menu::layOut(engine::Size window, const Style& style) {
    closed_.clear();
    page_ = {window, style.palette, style.scale};
    layOutAgain();
}

void Menu::layOutAgain() {
    page_ = {page_.window, page_.palette, page_.u};
    if (!isOpen()) return;
    top()->layOut(page_);
    page_.finish();
    cursor_.row = std::max(0, std::min(cursor_.row, static_cast<int>(page_.rows.size()) - 1));
}

Meaning Menu::meaningAt(engine::Point point) const {
    const auto spot = page_.spotAt(point);
    if (!spot) return {top()};
    return spot->part == MenuPart::Back ? Meaning{this} : Meaning{top(), spot->row, page_.rows[spot->row].item.label};
}

bool Menu::chooses(const Trigger& trigger) {
    return keys().binds(trigger, Step::Choose);
}

bool Menu::keeps(const engine::Event& event) {
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    return key != nullptr && keys().commandFor(engine::KeyEvent{key->key, key->modifier}).has_value();
}

bool Menu::handle(const engine::Event& event) {
    if (pressedIn(event)) return press(event);
    if (const auto* clicked = std::get_if<engine::ButtonEvent>(&event)) {
        button(*clicked);
    } else if (const auto* moved = std::get_if<engine::MotionEvent>(&event)) {
        cursor_.pointer.move(page_.spotAt(moved->at));
        drag(moved->at);
    } else if (const auto* wheel = std::get_if<engine::WheelEvent>(&event); wheel != nullptr && page_.list != nullptr) {
        scrollByWheel(wheel->up);
    } else {
        if (callsPressOff(event)) cursor_.pointer = {};
        return false;
    }
    return true;
}

bool Menu::press(const engine::Event& event) {
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (key != nullptr && top()->takeKey(*key)) return true;
    const auto step = keys().commandFor(event);
    if (step == Step::Back) {
        back();
        return true;
    }
    if (page_.rows.empty()) return false;
    if (!step) return key != nullptr && key->modifier != engine::Modifier::Alt && type(key->key);
    if (*step >= Step::PageUp) return scroll(*step);
    take(*step);
    return true;
}

bool Menu::scroll(Step step) const {
    ListWindow* list = page_.list;
    if (list == nullptr) return false;
    if (step == Step::PageUp) list->moveTo(list->first() - list->rowsInView());
    if (step == Step::PageDown) list->moveTo(list->first() + list->rowsInView());
    if (step == Step::First) list->moveTo(0);
    if (step == Step::Last) list->moveTo(std::numeric_limits<int>::max());
    return true;
}

void Menu::take(Step step) {
    constexpr int kStride = 10;
    const bool wasShown = std::exchange(cursor_.byKeyboard, true);
    typed_ = 0;
    switch (step) {
        case Step::Up: return stepVertically(-1);
        case Step::Left: return stepSideways(-1);
        case Step::Right: return stepSideways(1);
        case Step::FarLeft: return stepSideways(-kStride);
        case Step::FarRight: return stepSideways(kStride);
        case Step::Previous: return moveDown(-1);
        case Step::Choose: return activate();
        default: break;
    }
    if (!wasShown) return;  // the first of these only shows the cursor
    if (step == Step::Down) stepVertically(1);
    if (step == Step::Next) moveDown(1);
    if (step == Step::ChooseIfShown) activate();
}

void Menu::stepSideways(int change) {
    if (!adjust(change)) moveToward({change < 0 ? -1 : 1, 0});
}

void Menu::scrollByWheel(float notches) {
    constexpr float kRowsInANotch = 3;
    wheelRows_ -= kRowsInANotch * notches;
    const float rows = std::trunc(wheelRows_);
    wheelRows_ -= rows;
    page_.list->moveTo(page_.list->first() + static_cast<int>(rows));
}

void Menu::button(const engine::ButtonEvent& event) {
    const auto spot = page_.spotAt(event.at);
    const auto clicked = cursor_.pointer.button(event, spot);
    if (event.button != engine::MouseButton::Left) return;
    if (event.edge == engine::Edge::Press && spot && spot->part != MenuPart::Back) {
        // Enter mustn't later run something that was clicked while it was greyed out.
        const auto* action = std::get_if<ActionControl>(&page_.rows[spot->row].item.control);
        if (action != nullptr && !action->run) return;
        cursor_.row = spot->row;
        cursor_.byKeyboard = false;
        typed_ = 0;
        drag(event.at);
    }
    if (!clicked || (clicked->part != MenuPart::Back && clicked->row != cursor_.row)) return;
    switch (clicked->part) {
        case MenuPart::Back: back(); break;
        case MenuPart::Less: adjust(-1); break;
        case MenuPart::More: adjust(+1); break;
        case MenuPart::Slider: break;
        case MenuPart::Row:
            // A click on a number selects it for typing.
            cursor_.byKeyboard = std::holds_alternative<NumberControl>(current().control);
            if (!cursor_.byKeyboard) activate();
            break;
    }
}

void Menu::drag(engine::Point point) {
    if (cursor_.pointer.pressed() != MenuSpot{MenuPart::Slider, cursor_.row}) return;
    const engine::Rect track = page_.rows[cursor_.row].slider;
    const MenuItem item = current();
    if (const auto* number = std::get_if<NumberControl>(&item.control); number != nullptr && !track.empty()) {
        const double along = std::clamp(static_cast<double>(point.x - track.x) / track.w, 0.0, 1.0);
        number->set(number->least + static_cast<int>(std::lround(along * (number->most - number->least))));
    }
}

void Menu::activate() {
    std::visit(
        engine::Overloaded{[](const ActionControl& action) {
                               if (action.run) action.run();
                           },
                           [](const RadioControl& radio) { radio.choose(); },
                           [](const ToggleControl& toggle) { toggle.set(!toggle.on); },
                           [this](const ChoiceControl&) { adjust(+1); }, [this](const NumberControl&) { moveDown(1); }},
        current().control);
}

bool Menu::adjust(int change) {
    const MenuItem item = current();
    if (const auto* choice = std::get_if<ChoiceControl>(&item.control)) {
        const int count = static_cast<int>(choice->names.size());
        choice->choose((choice->chosen + change % count + count) % count);
    } else if (const auto* number = std::get_if<NumberControl>(&item.control)) {
        number->set(std::clamp(number->value + change, number->least, number->most));
    } else {
        return false;
    }
    return true;
}

/// A digit, or Backspace. Says whether it was meant for this page.
bool Menu::type(SDL_Keycode key) {
    if (key != SDLK_BACKSPACE && (key < SDLK_0 || key > SDLK_9)) return false;
    const MenuItem item = current();
    const auto* number = std::get_if<NumberControl>(&item.control);
    // On a page for typing numbers, a stray digit isn't meant as a shortcut.
    if (number == nullptr) return std::ranges::any_of(page_.rows, [](const auto& row) { return !row.slider.empty(); });
    if (key == SDLK_BACKSPACE) {
        typed_ = (typed_ > 0 ? typed_ : number->value) / 10;
    } else {
        // A digit after as many as the largest value has begins a new number.
        const bool full = std::to_string(typed_).size() >= std::to_string(number->most).size();
        typed_ = (full ? 0 : typed_ * 10) + key - SDLK_0;
    }
    cursor_.byKeyboard = true;
    number->set(std::clamp(typed_, number->least, number->most));
    return true;
}

void Menu::moveDown(int rows) {
    const int count = static_cast<int>(page_.rows.size());
    cursor_.row = (cursor_.row + rows + count) % count;
}

void Menu::stepVertically(int rows) {
    if (page_.inColumns) return moveDown(rows);
    const int before = cursor_.row;
    moveToward({0, rows});
    if (cursor_.row == before && rows > 0 && page_.list != nullptr) page_.list->moveTo(page_.list->first() + rows);
}

/// To the nearest item that lies wholly that way, and best in line.
void Menu::moveToward(engine::Point direction) {
    std::vector<engine::Rect> areas;
    areas.reserve(page_.rows.size());
    for (const auto& row : page_.rows) areas.push_back(row.area);
    cursor_.row = nextToward(direction, areas[cursor_.row], areas).value_or(cursor_.row);
}

}  // namespace common
