#include "engine/linux/x11.hpp"

// Only for types. We link no X library: SDL loads one if it needs it.
#include <SDL_loadso.h>
#include <SDL_syswm.h>
#include <X11/extensions/XInput2.h>

#include "engine/graphics/sdl.hpp"

namespace engine {
namespace {

/// A local server counts milliseconds on our own monotonic clock. A remote one's times are far off, and are ignored.
void noteServerTime(EventClock& clock, Edge edge, ::Time serverTime) {
    const Instant now = Instant::clock::now();
    const auto ours = std::chrono::duration_cast<Millis>(now.time_since_epoch()).count();
    const Millis age{static_cast<std::uint32_t>(ours) - static_cast<std::uint32_t>(serverTime)};
    if (age < std::chrono::minutes{1}) clock.note(edge, now - age);
}

int filterServerEvents(void* data, SDL_Event* event) {
    if (event->type != SDL_SYSWMEVENT) return 1;
    EventClock& clock = *static_cast<EventClock*>(data);
    const XEvent& raw = event->syswm.msg->msg.x11.event;
    if ((raw.type == ButtonPress || raw.type == ButtonRelease) && raw.xbutton.button == Button1) {
        noteServerTime(clock, raw.type == ButtonPress ? Edge::Press : Edge::Release, raw.xbutton.time);
    } else if (raw.type == GenericEvent && raw.xcookie.data != nullptr &&
               (raw.xcookie.evtype == XI_TouchBegin || raw.xcookie.evtype == XI_TouchEnd)) {
        noteServerTime(clock, raw.xcookie.evtype == XI_TouchBegin ? Edge::Press : Edge::Release,
                       static_cast<const XIDeviceEvent*>(raw.xcookie.data)->time);
    }
    return 0;
}

/// SDL's connection to the server, and the library that it loaded.
class Xlib {
public:
    explicit Xlib(SDL_Window& window) {
        SDL_SysWMinfo info{};
        SDL_VERSION(&info.version);
        if (library_ && SDL_GetWindowWMInfo(&window, &info) == SDL_TRUE) display_ = info.info.x11.display;
    }
    /// Null if there is none.
    Display* display() const { return display_; }
    template <class Function>
    Function* function(const char* name) const {
        return reinterpret_cast<Function*>(SDL_LoadFunction(library_.get(), name));
    }

private:
    Handle<void, SDL_UnloadObject> library_{SDL_LoadObject("libX11.so.6")};
    Display* display_ = nullptr;
};

}  // namespace

bool hasWindowManager(SDL_Window& window) {
    const Xlib xlib(window);
    if (xlib.display() == nullptr) return true;
    XWindowAttributes root{};
    xlib.function<decltype(XGetWindowAttributes)>("XGetWindowAttributes")(xlib.display(),
                                                                          DefaultRootWindow(xlib.display()), &root);
    return (root.all_event_masks & SubstructureRedirectMask) != 0;
}

float desktopScale(SDL_Window& window) {
    constexpr double kPlainDpi = 96;
    const Xlib xlib(window);
    if (xlib.display() == nullptr) return 1;
    const char* dpi = xlib.function<decltype(XGetDefault)>("XGetDefault")(xlib.display(), "Xft", "dpi");
    return dpi != nullptr ? static_cast<float>(std::clamp(SDL_atof(dpi) / kPlainDpi, 1.0, 8.0)) : 1;
}

X11Times::X11Times(EventClock& clock) {
    SDL_SetEventFilter(filterServerEvents, &clock);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

X11Times::~X11Times() {
    SDL_SetEventFilter(nullptr, nullptr);
}

}  // namespace engine
