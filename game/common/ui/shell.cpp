#include "game/common/ui/shell.hpp"

#include "game/common/ui/language_page.hpp"
#include "game/common/ui/notice_bar.hpp"

namespace common {

void Shell::handle(const engine::Event& event, engine::Instant now) {
    now_ = now;
    pictureChanged_ = false;
    const auto* dropped = std::get_if<engine::DropEvent>(&event);
    if (dropped != nullptr && openDropped_) {
        openDropped_(dropped->file);
    } else if (!takesWindowKey(event) && !takes(event, now)) {
        screens_.handle(event, now);
    }
    const auto* button = std::get_if<engine::ButtonEvent>(&event);
    if (button != nullptr && button->device == engine::Device::Finger)
        fingerLifted_ = button->edge == engine::Edge::Release;
    settleScreens();
    if (pictureChanged_) expectEchoOf(event, now);
}

bool Shell::takesWindowKey(const engine::Event& event) {
    using engine::Modifier;
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    if (key == nullptr) return false;
    const bool plain = key->modifier == Modifier::None || key->modifier == Modifier::Shift;
    if ((key->key == SDLK_F11 && plain) || (key->key == SDLK_RETURN && key->modifier == Modifier::Alt)) {
        if (!key->repeat) toggleFullscreen();
        return true;
    }
    const bool plainWillDo = !menu().page().takeKey && (front() == nullptr || front()->quitsOnPlainQ());
    const bool quits = key->key == SDLK_q && (key->modifier == Modifier::Control || (plain && plainWillDo));
    if (quits && !key->repeat) quit();
    return quits;
}

bool Shell::takes(const engine::Event& event, engine::Instant now) {
    if (const auto* resize = std::get_if<engine::ResizeEvent>(&event)) {
        size_ = *resize;
        menu().resize(window());
    }
    if (echoes_.swallows(event, now)) return true;
    if (dismissesNotice(event)) {
        store_.dismissNotice();
        expectEchoOf(event, now);
        return true;
    }
    if (!menu().isOpen() || !menu().handle(event)) return false;
    if (!menu().isOpen()) expectEchoOf(event, now);
    return true;
}

bool Shell::dismissesNotice(const engine::Event& event) const {
    if (!showsNotice()) return false;
    if (const auto* button = std::get_if<engine::ButtonEvent>(&event))
        return button->edge == engine::Edge::Press && noticeArea().contains(button->at);
    const auto* key = std::get_if<engine::KeyEvent>(&event);
    return key != nullptr && key->key == SDLK_ESCAPE;
}

void Shell::onPad(const engine::PadEvent& event, engine::Instant now) {
    now_ = now;
    if (showsNotice() && event.edge == engine::Edge::Press && event.button == engine::PadButton::B) {
        store_.dismissNotice();
    } else if (!menu().isOpen() || !menu().handlePad(event)) {
        screens_.onPad(event, now);
    }
    settleScreens();
}

void Shell::changeLanguage(std::string_view choice) {
    useLanguageIn(*control_, store_, choice);
    languageChanged_ = true;
}

void Shell::settleScreens() {
    if (languageChanged_) screens_.handle(size_, now_);
    languageChanged_ = false;
    screens_.settle(now_);
    if (turnoversSeen_ == screens_.turnovers()) return;
    turnoversSeen_ = screens_.turnovers();
    menu().resize(window());
    expectEcho();
}

void Shell::update(engine::Instant now) {
    now_ = now;
    if (fingerLifted_) fingerSeen_ = true;  // no sooner: touches that were waiting were aimed at the old layout
    store_.deliver();
    retryWrites();
    screens_.update(now);
    settleScreens();
}

void Shell::retryWrites() {
    constexpr std::chrono::seconds kInterval{5};
    if (!store_.hasUnsaved()) {
        nextRetry_.reset();
    } else if (!nextRetry_ || now_ >= *nextRetry_) {
        if (nextRetry_) store_.retry();
        nextRetry_ = now_ + kInterval;
    }
}

engine::Schedule Shell::schedule() const {
    engine::Schedule schedule = screens_.schedule();
    schedule.wakeAt = engine::earliest(schedule.wakeAt, nextRetry_);
    return schedule;
}

void Shell::onExit(engine::Instant now) {
    now_ = now;
    screens_.onExit(now);
    store_.finishWriting();
}

Style Shell::style() const {
    Scale scale(window());
    scale.setForFingers(touchMode_ || fingerSeen_);
    return {palette_, scale};
}

ShellPlaces Shell::places() const {
    ShellPlaces chosen = front() != nullptr && !menu().isOpen() ? front()->shellPlaces() : ShellPlaces{};
    if (chosen.notice.empty()) chosen.notice = usualNoticeArea(window());
    if (chosen.unsavedSign.empty()) chosen.unsavedSign = usualSignArea(window());
    return chosen;
}

engine::Rect Shell::noticeArea() const {
    return showsNotice() ? places().notice : engine::Rect{};
}

void Shell::draw(engine::Canvas& canvas) const {
    draw(canvas, [&] { screens_.draw(canvas); });
}

void Shell::draw(engine::Canvas& canvas, const std::function<void()>& drawGame) const {
    canvas.setBackground(palette_.background);
    if (menu().isOpen()) {
        menu().draw(canvas, style());
    } else {
        drawGame();
    }
    if (showsUnsavedSign()) drawUnsavedSign(canvas, style(), places().unsavedSign);
    if (showsNotice()) drawNotice(canvas, style(), noticeArea(), store_.notices().front());
}

void Shell::logState(std::string_view state) {
    std::string line = engine::concat("state: ", state, menu().isOpen() ? " menu=" : "", menu().page().title);
    if (line == logged_) return;
    log_(line);
    logged_ = std::move(line);
}

}  // namespace common
