#include "game/common/ui/shell.hpp"

#include "game/common/ui/widgets.hpp"

namespace common {

engine::Rect Shell::noticeArea() const {
    if (store_.notices().empty()) return {};
    const Scale u(window_);
    engine::Rect area = engine::Rect::of({}, window_).inset(u(10));
    return area.cutBottom(u(64)).centred({std::min(area.w, u(620)), u(64)});
}

bool Shell::takes(const engine::Event& event, engine::Instant now) {
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        window_ = resize->pixels;
        menu_.resize(window_);
    }
    if (echoes_.swallows(event, now)) return true;
    if (const auto* button = std::get_if<engine::ButtonEvent>(&event);
        button != nullptr && button->edge == engine::Edge::Press && noticeArea().contains(button->at)) {
        store_.dismissNotice();
        return true;
    }
    if (const auto* key = std::get_if<engine::KeyEvent>(&event);
        key != nullptr && key->key == SDLK_ESCAPE && !store_.notices().empty()) {
        store_.dismissNotice();
        return true;
    }
    if (!menu_.isOpen() || !menu_.handle(event)) return false;
    if (!menu_.isOpen()) expectEchoOf(event, now);
    return true;
}

void Shell::draw(engine::Canvas& canvas, const std::function<void()>& drawGame) const {
    const auto [palette, u] = style();
    canvas.setBackground(palette.background);
    menu_.isOpen() ? menu_.draw(canvas, style()) : drawGame();
    if (store_.notices().empty()) return;

    engine::Rect area = noticeArea();
    canvas.fillRounded(area, u(10), palette.highlight);
    area = area.inset(u(12), u(6));
    drawButton(canvas, style(), area.cutRight(u(84)).centred({u(84), u(36)}), {"OK", "Esc"}, ButtonState::Idle);
    area.cutRight(u(10));
    drawParagraph(canvas, store_.notices().front(), area, {u(13.5), palette.warning});
}

void Shell::logState(std::string_view state) {
    std::string line = engine::concat("state: ", state, menu_.isOpen() ? " menu=" : "", menu_.page().title);
    if (line != logged_) log_(logged_ = std::move(line));
}

}  // namespace common
