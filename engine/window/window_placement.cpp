#include "engine/window/window_placement.hpp"

#include <cmath>
#include <utility>

#include "engine/linux/x11.hpp"
#include "engine/window/video_driver.hpp"

namespace engine {
namespace {

constexpr Size kSmallestWindow{480, 320};
/// Room to leave for the borders and the title bar. Their real size isn't known until the window is shown.
constexpr Size kFrame{24, 40};
/// Wayland doesn't tell where the desktop's panels are, and XWayland may not either.
constexpr int kUnknownPanels = 64;
/// labwc puts a Wayland window that began fullscreen this far from the top left corner, whatever its size.
constexpr int kWaylandIndent = 100;
constexpr Millis kTimeToShrink{400};

Size sizeOfDisplay(int display) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    return {bounds.w, bounds.h};
}

Size scaled(Size size, float factor) {
    const auto side = [&](int length) { return static_cast<int>(std::lround(static_cast<float>(length) * factor)); };
    return {side(size.w), side(size.h)};
}

/// From points to the window's units.
Size fittedToDesktop(Size points, float unitsPerPoint) {
    const Size wanted = scaled(points, unitsPerPoint);
    const Size frame = scaled(kFrame, unitsPerPoint);
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0) return wanted;
    if (usable.h >= sizeOfDisplay(0).h) usable.h -= kUnknownPanels;
    if (videoDriver() == VideoDriver::Wayland) usable.w -= kWaylandIndent;
    return {std::min(wanted.w, usable.w - frame.w), std::min(wanted.h, usable.h - frame.h)};
}

void centre(SDL_Window& window, Size size) {
    const auto middle = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(SDL_GetWindowDisplayIndex(&window)));
    SDL_SetWindowSize(&window, size.w, size.h);
    SDL_SetWindowPosition(&window, middle, middle);
}

WindowHandle createHidden(const WindowOptions& options, Size size) {
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    if (options.mode == WindowMode::Fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    return WindowHandle(checked(
        SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h, flags),
        "cannot open a window"));
}

}  // namespace

WindowHandle WindowPlacement::create(const WindowOptions& options) {
    // On the console a window is the whole screen, and any other size would change the monitor's mode.
    if (videoDriver() == VideoDriver::Console) return createHidden(options, sizeOfDisplay(0));

    windowedSize_ = fittedToDesktop(options.size, 1);
    WindowHandle window = createHidden(options, windowedSize_);
    if (videoDriver() != VideoDriver::X11) return window;

    // Only a window leads to the X server, so the first may turn out to have the wrong size.
    unmanaged_ = !hasWindowManager(*window);
    unitsPerPoint_ = desktopScale(*window);
    const Size first = std::exchange(windowedSize_, fittedToDesktop(options.size, unitsPerPoint_));
    const Size right = unmanaged_ && options.mode == WindowMode::Fullscreen ? sizeOfDisplay(0) : windowedSize_;
    if (right == first) return window;
    window.reset();
    return createHidden(options, right);
}

void WindowPlacement::show(SDL_Window& window) const {
    const Size smallest = fittedToDesktop(kSmallestWindow, unitsPerPoint_);
    SDL_SetWindowMinimumSize(&window, smallest.w, smallest.h);
    SDL_ShowWindow(&window);
}

void WindowPlacement::noteSize(SDL_Window& window) {
    Size size;
    SDL_GetWindowSize(&window, &size.w, &size.h);
    // The flags may lag behind the size, on the way into fullscreen and out of it.
    const bool fillsScreen = (SDL_GetWindowFlags(&window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0 ||
                             size == sizeOfDisplay(SDL_GetWindowDisplayIndex(&window));
    if (!fillsScreen && (chosenSize_ || size != windowedSize_)) chosenSize_ = scaled(size, 1 / unitsPerPoint_);
}

void WindowPlacement::update(SDL_Window& window, Instant now) {
    if (!checkAt_ || now < *checkAt_) return;
    checkAt_.reset();
    // SDL 2.32 moves the window as it leaves fullscreen, and sway answers that with the old size. Asking for any size
    // now brings the right one.
    Size size;
    SDL_GetWindowSize(&window, &size.w, &size.h);
    if (size == sizeOfDisplay(SDL_GetWindowDisplayIndex(&window)))
        SDL_SetWindowSize(&window, windowedSize_.w, windowedSize_.h);
}

void WindowPlacement::toggleFullscreen(SDL_Window& window, Instant now) {
    checkAt_.reset();
    if ((SDL_GetWindowFlags(&window) & SDL_WINDOW_FULLSCREEN) != 0) {
        SDL_SetWindowFullscreen(&window, 0);
        if (unmanaged_) centre(window, windowedSize_);
        if (videoDriver() == VideoDriver::X11) checkAt_ = now + kTimeToShrink;
        return;
    }
    if (unmanaged_) {
        SDL_GetWindowSize(&window, &windowedSize_.w, &windowedSize_.h);
        centre(window, sizeOfDisplay(SDL_GetWindowDisplayIndex(&window)));
    }
    SDL_SetWindowFullscreen(&window, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace engine
