#pragma once

#include "engine/scene_stack.hpp"
#include "game/common/storage/store.hpp"
#include "game/common/ui/echo_filter.hpp"
#include "game/common/ui/menu.hpp"
#include "game/common/ui/screen.hpp"

namespace common {

/// The colours of Minesweeper's dark theme.
inline constexpr Palette kDarkPalette{{0x10, 0x14, 0x1b}, {0x20, 0x27, 0x34}, {0x32, 0x3d, 0x51},
                                      {0xf2, 0xf5, 0xfa}, {0x97, 0xa3, 0xb6}, {0x6c, 0xb6, 0xff},
                                      {0x6f, 0xe0, 0x8a}, {0xff, 0x80, 0x78}, {0xff, 0xd1, 0x66}};

/// The whole of a game's window: a stack of screens, and what is the same over all of them. That is the menu, the
/// store's notices and its sign for unsaved work, the filter for double clicks, and the keys for Quit and Fullscreen.
/// Push the first screen, and hand the shell to the loop.
class Shell final : public engine::Scene {
public:
    Shell(Store& store, engine::WindowControl& control, engine::Log log)
        : store_(store), control_(&control), log_(std::move(log)) {}

    /// The screen comes to the front once the current event is over.
    template <class ScreenType, class... Arguments>
    ScreenType& push(Arguments&&... arguments) {
        auto screen = std::make_unique<ScreenType>(std::forward<Arguments>(arguments)...);
        ScreenType& pushed = *screen;
        screens_.push(std::move(screen));
        return pushed;
    }
    void pop() { screens_.pop(); }
    /// Null until the first event.
    Screen* front() const { return screens_.front(); }

    void quit() { control_->close(); }
    void toggleFullscreen() { control_->toggleFullscreen(); }
    void acceptText(bool on) { control_->acceptText(on); }
    engine::ClipboardReach copyText(const std::string& text) { return control_->copyText(text); }
    std::string copiedText() { return control_->copiedText(); }
    bool canDraw(std::string_view text) { return control_->canDraw(text); }
    /// The screens are laid out again once the current event is over.
    void changeLanguage(std::string_view choice);
    /// `open` is given each file that is dropped on the window.
    void setDropHandler(std::function<void(const std::string&)> open) { openDropped_ = std::move(open); }
    /// Takes the mouse for a finger. A real one is noticed anyway, once it has lifted.
    void setTouchMode(bool on) { touchMode_ = on; }
    void setPalette(const Palette& palette) { palette_ = palette; }

    /// That of the screen in front.
    Menu& menu() { return front() != nullptr ? front()->menu() : ownMenu_; }
    const Menu& menu() const { return front() != nullptr ? front()->menu() : ownMenu_; }
    engine::Size window() const { return size_.pixels; }
    Style style() const;
    /// The time of the event or update in progress.
    engine::Instant now() const { return now_; }
    bool showsNotice() const { return !store_.notices().empty(); }
    bool showsUnsavedSign() const { return store_.hasUnsaved(); }
    /// Empty if none shows.
    engine::Rect noticeArea() const;

    /// The event in progress changed what lies under the pointer, so the second half of a double click is to be
    /// ignored. The shell sees to that itself when a menu closes or the screen changes.
    void expectEcho() { pictureChanged_ = true; }
    /// Logs "state: ..." whenever that, or the open page, has changed.
    void logState(std::string_view state);

    void handle(const engine::Event& event, engine::Instant now) override;
    void onPad(const engine::PadEvent& event, engine::Instant now) override;
    void step() override { screens_.step(); }
    void interpolate(float fraction) override { screens_.interpolate(fraction); }
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    void presented() override { screens_.presented(); }
    engine::Schedule schedule() const override;
    void onExit(engine::Instant now) override;

    // A game that is one plain engine::Scene can hold a shell instead, for the menu and the notices, and call these.

    Shell(Store& store, engine::Log log) : store_(store), log_(std::move(log)) {}
    /// Whether the event is used up. The game should handle all others, even under an open menu.
    bool takes(const engine::Event& event, engine::Instant now);
    void expectEchoOf(const engine::Event& event, engine::Instant now) { echoes_.expectEchoOf(event, now); }
    void draw(engine::Canvas& canvas, const std::function<void()>& drawGame) const;

private:
    bool takesWindowKey(const engine::Event& event);
    bool dismissesNotice(const engine::Event& event) const;
    ShellPlaces places() const;
    void settleScreens();
    void retryWrites();

    Store& store_;
    engine::WindowControl* control_ = nullptr;
    engine::Log log_;
    std::string logged_;
    std::function<void(const std::string&)> openDropped_;
    Palette palette_ = kDarkPalette;
    engine::ResizeEvent size_{{800, 480}};
    engine::Instant now_;
    std::optional<engine::Instant> nextRetry_;
    EchoFilter echoes_;
    bool touchMode_ = false;
    bool fingerLifted_ = false;
    bool fingerSeen_ = false;
    bool pictureChanged_ = false;
    bool languageChanged_ = false;
    unsigned turnoversSeen_ = 0;
    Menu ownMenu_;  ///< for a shell without screens
    engine::SceneStack<Screen> screens_;
};

}  // namespace common
