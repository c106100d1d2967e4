#pragma once

#include "engine/core/log.hpp"
#include "engine/graphics/picture_cache.hpp"
#include "engine/graphics/presenter.hpp"
#include "engine/input/event_queue.hpp"
#include "engine/input/input_dispatcher.hpp"
#include "engine/linux/console.hpp"
#include "engine/linux/console_pointer.hpp"
#include "engine/linux/endings.hpp"
#include "engine/loop.hpp"
#include "engine/window/window_options.hpp"
#include "engine/window/window_placement.hpp"

namespace engine {

/// The real platform: SDL's video, one window, and its event queue.
class Window final : public Platform, public WindowControl {
public:
    /// Throws std::runtime_error, with a message for the player, if there is no display, renderer or font.
    Window(const WindowOptions& options, Log log);

    Instant now() const override;
    bool isOpen() const override { return open_; }
    Duration refreshInterval() const override;
    void pump(Scene& scene, std::optional<Instant> deadline) override;
    void present(const Scene& scene) override;
    void setSceneToSave(Scene* scene) override;

    void toggleFullscreen() override;
    void acceptText(bool on) override;
    ClipboardReach copyText(const std::string& text) override;
    std::string copiedText() override;
    std::string firstTitle() const override { return firstTitle_; }
    void showTitle(const std::string& title) override;
    void setLanguage(std::string_view language) override;
    bool canDraw(std::string_view text) override { return pictures_.font().canDraw(text); }
    void close() override { open_ = false; }

    /// The size to which the player last dragged the window, in points. Nothing if they never did.
    std::optional<Size> chosenSize() const { return placement_.chosenSize(); }

    /// Makes the loop run a pass. Any thread may call it, and with no window it does nothing.
    static void wake();

private:
    struct Video {
        explicit Video(Typing typing);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    void createWindow(const WindowOptions& options);
    std::unique_ptr<Presenter> open(const WindowOptions& options);

    void react(const SDL_Event& event, Scene& scene);
    void dispatch(const SDL_Event& event, Scene& scene);
    void moveConsolePointer();
    void fitScene(Scene& scene);
    void forgetPictures();
    void surfaceChanged();

    Log log_;
    std::string firstTitle_;
    Video video_;
    EventQueue events_;
    WindowPlacement placement_;
    WindowHandle window_;
    std::unique_ptr<Presenter> presenter_;
    std::optional<CursorHandle> pointer_;  ///< on the console, once a mouse has moved
    ConsolePointer consolePointer_;
    PictureCache pictures_;
    InputDispatcher dispatcher_;
    std::optional<DisplayWatch> displayWatch_;
    Frame frame_;
    mutable Instant sceneTime_ = Instant::clock::now();  ///< the latest time given out: no event is dated earlier
    bool surfaceIsNew_ = true;
    bool open_ = true;
};

}  // namespace engine
