#include "engine/input/event_queue.hpp"

#include <climits>
#include <thread>

#include "engine/core/strings.hpp"
#include "engine/linux/input_devices.hpp"
#include "engine/window/video_driver.hpp"
#include "engine/window/window.hpp"

namespace engine {
namespace {

constexpr Millis kBusyNap{4};
constexpr Millis kIdleNap{32};
constexpr Millis kBusyFor{2000};
constexpr Millis kHotplugNap{2000};

std::unique_ptr<InputDevices> openConsoleDevices() {
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    SDL_Rect screen{};
    SDL_GetDisplayBounds(0, &screen);
    const auto absolute = sdl.minor < 32 ? AbsolutePointers::TakenOver : AbsolutePointers::LeftToSdl;
    auto devices = std::make_unique<InputDevices>("/dev/input", absolute, Size{screen.w, screen.h});
    if (devices->numLockIsOn()) SDL_SetModState(KMOD_NUM);  // SDL only counts the presses that it sees
    return devices;
}

std::optional<SDL_Event> takeQueued() {
    SDL_Event event;
    if (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) <= 0) return std::nullopt;
    return event;
}

}  // namespace

EventQueue::EventQueue(Waiting waiting, Gamepads gamepads, Log log) : waiting_(waiting), log_(std::move(log)) {
    if (videoDriver() == VideoDriver::X11) x11Times_.emplace(clock_);
    if (videoDriver() == VideoDriver::Console) consoleDevices_ = openConsoleDevices();
    if (gamepads == Gamepads::Used) startPads();
    if (gamepads == Gamepads::WhenPlugged) padWatch_.emplace("/dev/input", Window::wake);
}

void EventQueue::startPads() {
    padWatch_.reset();
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");  // or SDL would poll a pad every millisecond
    watchesPads_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!watchesPads_) log_(concat("gamepad: none: ", SDL_GetError()));
}

EventQueue::~EventQueue() {
    pads_.clear();
    if (watchesPads_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<Millis> EventQueue::longestNap(Duration quiet) const {
    if (waiting_ == Waiting::Polls || !pads_.empty()) return quiet < kBusyFor ? kBusyNap : kIdleNap;
    return watchesPads_ ? std::optional(kHotplugNap) : std::nullopt;
}

std::optional<SDL_Event> EventQueue::takeWaiting() {
    if (const auto event = takeQueued()) return event;
    // SDL_PollEvent would report an empty queue without asking the system again, however long the last event took.
    fetched_ = Instant::clock::now();
    if (consoleDevices_) consoleDevices_->read(clock_);
    if (padWatch_ && padWatch_->hasSeenOne()) startPads();
    if (watchesPads_) SDL_GameControllerUpdate();
    screenSaver_.update(fetched_);
    SDL_PumpEvents();
    const auto event = takeQueued();
    if (!event) clock_.caughtUp(fetched_);
    return event;
}

std::optional<SDL_Event> EventQueue::nap(std::optional<Millis> length) {
    const int timeout = length ? static_cast<int>(std::clamp<Millis::rep>(length->count(), 1, INT_MAX)) : -1;
    if (waiting_ == Waiting::Polls) {
        std::this_thread::sleep_for(Millis{timeout});
        return std::nullopt;
    }
    SDL_Event event;
    const bool woken = SDL_WaitEventTimeout(&event, timeout) != 0;
    fetched_ = Instant::clock::now();
    return woken ? std::optional(event) : std::nullopt;
}

std::optional<SDL_Event> EventQueue::next(std::optional<Instant> deadline) {
    auto event = takeWaiting();
    while (!event) {
        const Instant now = Instant::clock::now();
        if (deadline && now >= *deadline) return std::nullopt;
        auto length = longestNap(now - lastEvent_);
        if (deadline) {
            const auto left = std::chrono::ceil<Millis>(*deadline - now);  // waking early would only mean waking twice
            length = std::min(left, length.value_or(left));
        }
        event = nap(length);
        if (event || waiting_ == Waiting::Polls) clock_.listenedUntil(Instant::clock::now());
        if (!event) event = takeWaiting();
    }
    const Instant stamp = Instant::clock::now() - Millis{static_cast<Sint32>(SDL_GetTicks() - event->common.timestamp)};
    lastEvent_ = clock_.timeOf(*event, std::min(stamp, fetched_), fetched_);
    notePad(*event);
    screenSaver_.note(*event, Instant::clock::now());
    return event;
}

void EventQueue::notePad(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) pads_.erase(event.cdevice.which);
    if (event.type != SDL_CONTROLLERDEVICEADDED) return;
    if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
        pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(pad);
        const char* name = SDL_GameControllerName(pad);
        log_("gamepad: " + inQuotes(name != nullptr ? name : ""));
    }
}

}  // namespace engine
