#include "engine/event_queue.hpp"

#include <climits>
#include <thread>

#include "engine/core/strings.hpp"

namespace engine {
namespace {

constexpr Millis kBusyNap{4};
constexpr Millis kIdleNap{32};
constexpr Millis kBusyFor{2000};
constexpr Millis kHotplugNap{2000};

}  // namespace

EventQueue::EventQueue(Waiting waiting, Gamepads gamepads, Log log) : waiting_(waiting), log_(std::move(log)) {
    if (gamepads == Gamepads::Ignored) return;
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

std::optional<SDL_Event> EventQueue::nap(std::optional<Millis> length) const {
    SDL_Event event;
    const int timeout = length ? static_cast<int>(std::clamp<Millis::rep>(length->count(), 0, INT_MAX)) : -1;
    if (SDL_WaitEventTimeout(&event, waiting_ == Waiting::Sleeps ? timeout : 0) != 0) return event;
    if (waiting_ == Waiting::Polls) std::this_thread::sleep_for(Millis{timeout});
    return std::nullopt;
}

std::optional<SDL_Event> EventQueue::next(std::optional<Instant> deadline) {
    for (Instant now = Instant::clock::now();;) {
        if (watchesPads_) SDL_GameControllerUpdate();
        auto length = longestNap(now - lastEvent_);
        if (deadline) {
            const auto left = std::chrono::ceil<Millis>(*deadline - now);  // waking early would only mean waking twice
            length = std::min(left, length.value_or(left));
        }
        const auto event = nap(length);
        now = Instant::clock::now();
        if (event) {
            lastEvent_ = now;
            notePad(*event);
        }
        if (event || (deadline && now >= *deadline)) return event;
    }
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
