#include "game/common/ui/menu.hpp"

#include "engine/core/overloaded.hpp"

namespace common {

void Menu::open(Builder builder) {
    if (isOpen()) stack_.back().row = cursor_.row;
    cursor_ = {.byKeyboard = isOpen() && cursor_.byKeyboard};
    stack_.push_back({std::move(builder)});
    refresh();
    if (!layout_.rows.empty() && !layout_.rows[0].slider.empty()) return;  // so that a number can be typed at once
    for (int row = 0; row < std::ssize(layout_.rows); ++row) {
        if (layout_.rows[row].itemOf(page_).shape == ItemShape::MainButton) cursor_.row = row;
    }
}

void Menu::back() {
    stack_.pop_back();
    if (isOpen()) cursor_ = {.row = stack_.back().row, .byKeyboard = cursor_.byKeyboard};
    refresh();
}

void Menu::close() {
    stack_.clear();
    refresh();
}

void Menu::refresh() {
    page_ = isOpen() ? stack_.back().builder() : MenuPage{};
    layout_ = MenuLayout(page_, window_);
    cursor_.row = std::max(0, std::min(cursor_.row, static_cast<int>(layout_.rows.size()) - 1));
}

void Menu::resize(engine::Size window) {
    window_ = window;
    refresh();
}

void Menu::draw(engine::Canvas& canvas, const Style& style) const {
    drawMenuPage(canvas, style, page_, layout_, cursor_);
}

bool Menu::handle(const engine::Event& event) {
    if (const auto* pressed = std::get_if<engine::KeyEvent>(&event)) {
        if (!key(*pressed)) return false;
    } else if (const auto* clicked = std::get_if<engine::ButtonEvent>(&event)) {
        button(*clicked);
    } else if (const auto* moved = std::get_if<engine::MotionEvent>(&event)) {
        cursor_.pointer.move(layout_.spotAt(moved->at));
        drag(moved->at);
        return true;
    } else if (const auto* wheel = std::get_if<engine::WheelEvent>(&event); wheel != nullptr && page_.scroll) {
        scrollByWheel(wheel->up);
    } else {
        if (callsPressOff(event)) cursor_.pointer = {};
        return false;
    }
    refresh();
    return true;
}

bool Menu::handlePad(const engine::PadEvent& event) {
    using engine::PadButton;
    const auto direction = directionOf(event.button);
    if (event.edge != engine::Edge::Press ||
        (!direction && event.button != PadButton::A && event.button != PadButton::B))
        return false;
    if (event.button == PadButton::B) {
        back();
    } else if (!layout_.rows.empty()) {
        const bool wasShown = cursor_.byKeyboard;
        cursor_.byKeyboard = true;
        if (!direction) {
            activate();
        } else if (direction->x != 0) {
            stepSideways(direction->x);
        } else if (wasShown || direction->y < 0) {
            stepVertically(direction->y);
        }
    }
    refresh();
    return true;
}

void Menu::stepSideways(int change) {
    if (!adjust(change)) moveAcross(change < 0 ? -1 : 1);
}

void Menu::scrollByWheel(float notches) {
    constexpr float kRowsInANotch = 3;
    wheelRows_ -= kRowsInANotch * notches;
    const float rows = std::trunc(wheelRows_);
    wheelRows_ -= rows;
    page_.scroll(static_cast<int>(rows));
}

bool Menu::scrollByKey(SDL_Keycode key) const {
    constexpr int kAllRows = 1'000'000'000;
    switch (key) {
        case SDLK_PAGEUP: page_.scroll(-page_.rowsInView); return true;
        case SDLK_PAGEDOWN: page_.scroll(page_.rowsInView); return true;
        case SDLK_HOME: page_.scroll(-kAllRows); return true;
        case SDLK_END: page_.scroll(kAllRows); return true;
        default: return false;
    }
}

bool Menu::key(const engine::KeyEvent& event) {
    if (const auto takeKey = page_.takeKey; takeKey && takeKey(event)) return true;
    if (page_.scroll && scrollByKey(event.key)) return true;
    if (event.key == SDLK_ESCAPE) {
        if (!event.repeat) back();
        return true;
    }
    if (layout_.rows.empty() || event.modifier == engine::Modifier::Alt) return false;
    if (event.key >= SDLK_0 && event.key <= SDLK_9) return type(event.key - SDLK_0);

    const bool shift = event.modifier == engine::Modifier::Shift;
    const bool wasShown = std::exchange(cursor_.byKeyboard, true);
    const int stride = shift ? 10 : 1;
    switch (event.key) {
        case SDLK_UP: stepVertically(-1); break;
        case SDLK_DOWN:
            if (wasShown) stepVertically(1);
            break;
        case SDLK_TAB: moveDown(shift ? -1 : static_cast<int>(wasShown)); break;
        case SDLK_LEFT: stepSideways(-stride); break;
        case SDLK_RIGHT: stepSideways(+stride); break;
        case SDLK_RETURN:
        case SDLK_SPACE:
            // Each game uses Space in play, so a stray one only shows the cursor.
            if (!event.repeat && (wasShown || event.key == SDLK_RETURN)) activate();
            break;
        case SDLK_BACKSPACE: {
            const MenuItem item = current();
            if (const auto* number = std::get_if<NumberControl>(&item.control)) {
                typed_ = (typed_ > 0 ? typed_ : number->value) / 10;
                number->set(std::clamp(typed_, number->least, number->most));
            }
            return true;
        }
        default: cursor_.byKeyboard = wasShown; return false;
    }
    typed_ = 0;
    return true;
}

void Menu::button(const engine::ButtonEvent& event) {
    const auto spot = layout_.spotAt(event.at);
    const auto clicked = cursor_.pointer.button(event, spot);
    if (event.button != engine::MouseButton::Left) return;
    if (event.edge == engine::Edge::Press && spot && spot->part != MenuPart::Back) {
        // Enter mustn't later run something that was clicked while it was greyed out.
        const auto* action = std::get_if<ActionControl>(&layout_.rows[spot->row].itemOf(page_).control);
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
    const engine::Rect track = layout_.rows[cursor_.row].slider;
    const MenuItem item = current();
    if (const auto* number = std::get_if<NumberControl>(&item.control); number != nullptr && !track.empty()) {
        const double along = std::clamp(static_cast<double>(point.x - track.x) / track.w, 0.0, 1.0);
        number->set(number->least + static_cast<int>(std::lround(along * (number->most - number->least))));
        refresh();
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

bool Menu::type(int digit) {
    const MenuItem item = current();
    const auto* number = std::get_if<NumberControl>(&item.control);
    if (number == nullptr) {
        // On a page for typing numbers, a stray digit isn't meant as a shortcut.
        return std::any_of(layout_.rows.begin(), layout_.rows.end(),
                           [](const MenuLayout::Row& row) { return !row.slider.empty(); });
    }
    // A digit after as many as the largest value has begins a new number.
    const bool full = std::to_string(typed_).size() >= std::to_string(number->most).size();
    typed_ = (full ? 0 : typed_ * 10) + digit;
    cursor_.byKeyboard = true;
    number->set(std::clamp(typed_, number->least, number->most));
    return true;
}

void Menu::moveDown(int rows) {
    const int count = static_cast<int>(layout_.rows.size());
    cursor_.row = (cursor_.row + rows + count) % count;
}

void Menu::stepVertically(int rows) {
    if (page_.arrange) {
        const int before = cursor_.row;
        moveToward({0, rows});
        if (cursor_.row == before && rows > 0 && page_.scroll) page_.scroll(rows);
    } else {
        moveDown(rows);
    }
}

/// To the nearest item that lies wholly that way, and best in line.
void Menu::moveToward(engine::Point direction) {
    const auto gapBetween = [](int start, int end, int otherStart, int otherEnd) {
        return std::max(otherStart - end, start - otherEnd);
    };
    const engine::Rect from = layout_.rows[cursor_.row].area;
    std::optional<std::pair<int, int>> nearest;
    for (int index = 0; index < std::ssize(layout_.rows); ++index) {
        const engine::Rect to = layout_.rows[index].area;
        const engine::Point way = to.centre() - from.centre();
        const int across = gapBetween(from.x, from.right(), to.x, to.right());
        const int down = gapBetween(from.y, from.bottom(), to.y, to.bottom());
        const int ahead = direction.x != 0 ? across : down;
        const int aside = direction.x != 0 ? down : across;
        if (ahead < 0 || way.x * direction.x + way.y * direction.y <= 0) continue;
        const std::pair cost{ahead + (aside < 0 ? 0 : 3 * aside + from.h), squaredDistance(way, {})};
        if (nearest && cost >= *nearest) continue;
        nearest = cost;
        cursor_.row = index;
    }
}

void Menu::moveAcross(int columns) {
    if (page_.arrange) return moveToward({columns, 0});
    const MenuLayout::Row from = layout_.rows[cursor_.row];
    for (int index = 0; index < std::ssize(layout_.rows); ++index) {
        const MenuLayout::Row& row = layout_.rows[index];
        if (row.column == from.column + columns && row.index <= from.index) cursor_.row = index;
    }
}

}  // namespace common
