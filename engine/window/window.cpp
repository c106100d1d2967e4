#include "engine/window/window.hpp"

#include <SDL.h>

#include <cstdlib>

#include "engine/core/strings.hpp"
#include "engine/graphics/canvas.hpp"
#include "engine/graphics/gpu_presenter.hpp"
#include "engine/graphics/software_presenter.hpp"
#include "engine/linux/gpu.hpp"
#include "engine/window/video_driver.hpp"

namespace engine {

Window::Video::Video(Typing typing) {
    survivePipeAndHangUp();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // A grab at each press is a round trip to the display server, which reports a release outside the window anyway.
    SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");  // or a window turns off the desktop's effects
    // These two are for sdl2-compat, which would count a window's size in pixels, and report a pen's tap twice.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);  // SDL_Init sets it too
    SDL_SetHint("SDL_PEN_TOUCH_EVENTS", "0");
    const char* driver = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool driverNamed = driver != nullptr;
    // Parsing X11's table of accents takes a quarter of the start. On Wayland, xkbcommon would complain of this.
    const bool x11 = driverNamed ? std::string_view(driver) == "x11" : std::getenv("DISPLAY") != nullptr;
    if (typing == Typing::Never && x11) setenv("XCOMPOSEFILE", "/dev/null", 1);
    if (!driverNamed && std::getenv("XDG_RUNTIME_DIR") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM,offscreen");  // libwayland would print an error of its own
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw SdlError("no display");
    // With no display SDL falls back to drivers that show nothing.
    const std::string_view started = SDL_GetCurrentVideoDriver();
    const bool invisible = started == "offscreen" || started == "dummy";
    if (invisible && !driverNamed) {
        SDL_Quit();
        throw std::runtime_error("no display: start it from a desktop or the Pi's console, or set DISPLAY");
    }
    // The console would queue a frame behind the one that is waiting. SDL 2.26 does so regardless.
    if (videoDriver() == VideoDriver::Console) SDL_SetHint(SDL_HINT_VIDEO_DOUBLE_BUFFER, "1");
    SDL_StopTextInput();
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(const WindowOptions& options, Log log)
    : log_(std::move(log)),
      firstTitle_(options.title),
      video_(options.typing),
      events_(videoDriver() == VideoDriver::Console ? Waiting::Polls : Waiting::Sleeps, options.gamepads, log_),
      presenter_(open(options)),
      pictures_(presenter_->maxTextureSide()) {
    if (videoDriver() == VideoDriver::Console) checkInputAccess("/dev/input");
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    log_(concat("video: ", SDL_GetCurrentVideoDriver(), ", renderer: ", presenter_->name()));
    log_(concat("sdl: ", sdl.major, '.', sdl.minor, '.', sdl.patch, ", font: ", pictures_.font().path()));
}

void Window::createWindow(const WindowOptions& options) {
    window_.reset();
    window_ = placement_.create(options);
}

std::unique_ptr<Presenter> Window::open(const WindowOptions& options) {
    // Wayland and KMSDRM have no plain framebuffer: there even software frames go through OpenGL.
    const bool hasFramebuffer = videoDriver() != VideoDriver::Wayland && videoDriver() != VideoDriver::Console;
    const bool driverNamed = SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr;
    const bool insist = options.renderer == RendererChoice::Gpu;
    const bool anyOpenGl = insist || driverNamed || !hasFramebuffer;

    if (options.renderer != RendererChoice::Software && (anyOpenGl || machineHasGpu())) {
        try {
            createWindow(options);
            auto gpu = std::make_unique<GpuPresenter>(*window_);
            log_(concat("gpu: ", gpu->device()));
            if (anyOpenGl || !gpu->isEmulated()) {
                placement_.show(*window_);
                return gpu;
            }
        } catch (const SdlError& error) {
            if (insist) throw;
            log_(concat("gpu: ", error.what()));
        }
    }
    if (hasFramebuffer) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    createWindow(options);
    placement_.show(*window_);
    return std::make_unique<SoftwarePresenter>(*window_);
}

void Window::toggleFullscreen() {
    placement_.toggleFullscreen(*window_, Instant::clock::now());
    surfaceChanged();
}

void Window::surfaceChanged() {
    presenter_->invalidate();
    surfaceIsNew_ = true;
}

Instant Window::now() const {
    sceneTime_ = Instant::clock::now();
    return sceneTime_;
}

void Window::setSceneToSave(Scene* scene) {
    displayWatch_.reset();
    if (scene != nullptr && videoDriver() == VideoDriver::X11)
        displayWatch_.emplace([this, scene] { scene->onExit(now()); });
}

void Window::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    if (SDL_WasInit(SDL_INIT_EVENTS) != 0 && !DisplayWatch::isDisplayLost()) SDL_PushEvent(&event);
}

void Window::acceptText(bool on) {
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Window::showTitle(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::setLanguage(std::string_view language) {
    if (pictures_.font().setLanguage(language)) forgetPictures();
}

ClipboardReach Window::copyText(const std::string& text) {
    const bool onDesktop = videoDriver() == VideoDriver::X11 || videoDriver() == VideoDriver::Wayland;
    return SDL_SetClipboardText(text.c_str()) == 0 && onDesktop ? ClipboardReach::Desktop : ClipboardReach::OnlyUs;
}

std::string Window::copiedText() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

Duration Window::refreshInterval() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Duration{std::chrono::seconds{1}} / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

void Window::pump(Scene& scene, std::optional<Instant> deadline) {
    fitScene(scene);
    deadline = earliest(deadline, placement_.nextUpdate());
    for (auto event = events_.next(deadline); event && open_; event = events_.next(Instant{})) react(*event, scene);
    moveConsolePointer();
    placement_.update(*window_, Instant::clock::now());
    fitScene(scene);
}

void Window::react(const SDL_Event& event, Scene& scene) {
    const auto isWindow = [&](Uint8 kind) { return event.type == SDL_WINDOWEVENT && event.window.event == kind; };
    if (event.type == SDL_QUIT) {
        close();
    } else if (isWindow(SDL_WINDOWEVENT_SIZE_CHANGED)) {
        placement_.noteSize(*window_);
        surfaceChanged();
        fitScene(scene);
    } else if (isWindow(SDL_WINDOWEVENT_EXPOSED) || event.type == SDL_RENDER_DEVICE_RESET ||
               event.type == SDL_RENDER_TARGETS_RESET) {
        presenter_->invalidate();
    } else {
        dispatch(event, scene);
    }
}

void Window::dispatch(const SDL_Event& event, Scene& scene) {
    sceneTime_ = std::max(sceneTime_, events_.lastTime());
    if (videoDriver() != VideoDriver::Console) {
        dispatcher_.dispatch(event, scene, sceneTime_);
    } else if (!isFromTouchpad(event)) {
        dispatcher_.dispatch(consolePointer_.follow(event), scene, sceneTime_);
    } else if (const auto motion = consolePointer_.slide(event.tfinger, frame_.size)) {
        dispatcher_.dispatch(*motion, scene, sceneTime_);
    }
}

/// SDL moves the picture only for the devices that it understands.
void Window::moveConsolePointer() {
    const auto to = consolePointer_.takeMove();
    if (!to) return;
    if (!pointer_) pointer_ = showOwnPointer(frame_.size.h);
    Point known;
    SDL_GetMouseState(&known.x, &known.y);
    if (known != *to) SDL_WarpMouseInWindow(window_.get(), to->x, to->y);
}

void Window::fitScene(Scene& scene) {
    Size units;
    SDL_GetWindowSize(window_.get(), &units.w, &units.h);
    const Size pixels = presenter_->pixelSize();
    if (pixels != frame_.size) {
        log_(concat("window: ", units.w, 'x', units.h, ", pixels: ", pixels.w, 'x', pixels.h));
        frame_.size = pixels;
        forgetPictures();  // they are all of the wrong size now
        surfaceChanged();
    }
    dispatcher_.resize({units, pixels, placement_.unitsPerPoint()}, scene, sceneTime_);
}

void Window::forgetPictures() {
    pictures_.clear();
    presenter_->invalidate();
}

void Window::present(const Scene& scene) {
    const auto record = [&] {
        Canvas canvas(frame_, pictures_);
        scene.draw(canvas);
    };
    record();
    if (pictures_.atlas().isFull()) {
        forgetPictures();
        record();
    }
    presenter_->present(frame_, pictures_.atlas());
    // SDL makes a window's buffers anew only as a frame is shown, and that frame is lost: the console stays black, and
    // sdl2-compat shows it cropped. We draw only after a change, so no next frame would come to hide that.
    if (surfaceIsNew_) presenter_->presentAgain(frame_, pictures_.atlas());
    surfaceIsNew_ = false;
}

}  // namespace engine
