#pragma once

#include <vector>

#include "engine/scene_stack.hpp"
#include "game/common/storage/store.hpp"
#include "game/common/ui/menu.hpp"
#include "game/common/ui/screen.hpp"

namespace common {

/// The colours of Minesweeper's dark theme.
inline constexpr Palette kDarkPalette{{0x10, 0x14, 0x1b}, {0x20, 0x27, 0x34}, {0x32, 0x3d, 0x51},
                                      {0xf2, 0xf5, 0xfa}, {0x97, 0xa3, 0xb6}, {0x6c, 0xb6, 0xff},
                                      {0x6f, 0xe0, 0x8a}, {0xff, 0x80, 0x78}, {0xff, 0xd1, 0x66}};

/// For the player who has just copied something.
std::string wordsFor(engine::ClipboardReach reach);

/// What a game does beside its screens. Any may be left empty.
struct ShellHooks {
    engine::Callback<void()> update;      ///< in each pass of the loop
    engine::Callback<void()> firstFrame;  ///< once that is out
    engine::Callback<void(const std::string& file)> drop;
    engine::Callback<void(const engine::Event&)> beforeEvent;
    engine::Callback<bool(const engine::Event&)>
        takes;  ///< it is offered each event first, except an open page's own keys
    engine::Callback<void()> beforeFrame;
    engine::Callback<void()> afterFrame;
};

/// The whole of a game's window: a stack of screens, and what is the same over all of them. That is the menu, the
/// notices, the sign for unsaved work, the filter for double clicks, and the keys for Quit and Fullscreen. Push the
/// first screen, and hand the shell to the loop.
class Shell final : public engine::Scene {
public:
    Shell(Store& store, engine::WindowControl& control, engine::Log log, engine::Log warn, ShellHooks hooks = {});
    ~Shell() override;
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// The screen comes to the front once the current event is over. Pages that are open wait beneath it.
    template <class ScreenType, class... Arguments>
    ScreenType& push(Arguments&&... arguments) {
        menu_.cover();
        std::unique_ptr<Screen> screen(new ScreenType(std::forward<Arguments>(arguments)...));
        auto& pushed = static_cast<ScreenType&>(*screen);
        screens_.push(std::move(screen));
        return pushed;
    }
    void pop();
    /// Null until the first event.
    Screen* front() const { return screens_.front(); }
    Menu& menu() { return menu_; }
    const Menu& menu() const { return menu_; }
    /// Those that work on every screen.
    static void addKeysTo(KeyPlan& plan);
    /// For sentences.
    static std::string quitKey();
    MenuItem fullscreenItem();
    MenuItem quitItem();

    void quit() { control_.close(); }
    void acceptText(bool on) { control_.acceptText(on); }
    engine::ClipboardReach copyText(const std::string& text) { return control_.copyText(text); }
    std::string copiedText() { return control_.copiedText(); }
    bool canDraw(std::string_view text) { return control_.canDraw(text); }
    /// If its catalogue fails to load, or no font has its script, it says so and uses English. The screens are laid out
    /// again once the current event is over.
    void changeLanguage(std::string_view choice);
    /// Takes the mouse for a finger. A real one is noticed anyway, once it has lifted.
    void setTouchMode(bool on) { touchMode_ = on; }
    /// Larger text wherever it has room, and larger controls on a screen with room for them.
    void setLargeText(bool on);
    void setPalette(const Palette& palette) { palette_ = palette; }
    /// Each frame is put into words there, until this is called with null.
    void transcribeTo(engine::Transcript* transcript) { transcript_ = transcript; }

    const engine::ResizeEvent& size() const { return size_; }
    engine::Size window() const { return size_.pixels; }
    Style style() const;
    /// The time of the event or update in progress.
    engine::Instant now() const { return now_; }

    /// The same notice is given only once. It also goes to `warn`.
    void notify(const Message& notice);
    void notify(std::string_view notice);
    /// A notice that answers what the player has just done: it comes first, and may come again.
    void interrupt(std::string_view notice);
    /// The one that shows; empty if none does.
    std::string_view notice() const;
    void dismissNotice();
    /// For one that is no longer true, whether it shows or waits.
    void withdraw(std::string_view notice);
    bool showsNotice() const { return !notices_.empty(); }
    bool showsUnsavedSign() const { return store_.hasUnsaved(); }
    /// Empty if none shows.
    engine::Rect noticeArea() const;

    const engine::Log& log() const { return log_; }
    /// Logs "state: ..." whenever that, or the open page, has changed.
    void logState(std::string_view state);

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override;
    void interpolate(float fraction) override;
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    void presented() override;
    engine::Schedule schedule() const override;
    void onExit(engine::Instant now) override;

private:
    void route(const engine::Event& event);
    bool isForPage(const engine::Event& event) const { return menu_.isOpen() && Menu::keeps(event); }
    bool isTyped(const engine::Event& event) const;
    bool takesKey(const engine::Event& event);
    Meaning meaningOf(const engine::Event& event) const;
    ShellPlaces places() const;
    void applyChanges();
    void retryWrites();

    Store& store_;
    engine::WindowControl& control_;
    engine::Log log_;
    engine::Log warn_;
    ShellHooks hooks_;
    std::vector<std::string> notices_;
    std::set<std::string> noticesGiven_;
    std::string logged_;
    Palette palette_ = kDarkPalette;
    engine::ResizeEvent size_{{800, 480}};
    engine::Instant now_;
    std::optional<engine::Instant> nextRetry_;
    EchoFilter echoes_;
    engine::Transcript* transcript_ = nullptr;
    bool touchMode_ = false;
    bool fingerLifted_ = false;
    bool fingerSeen_ = false;
    bool needsNewLayout_ = false;
    std::pair<const Screen*, MenuState> told_;  ///< which screen was last told of the menu, and what
    engine::SceneStack<Screen> screens_;
    Menu menu_;  ///< after the screens, to which its pages refer
};

}  // namespace common
