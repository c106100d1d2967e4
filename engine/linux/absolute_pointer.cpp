#include "engine/linux/absolute_pointer.hpp"

#include <linux/input.h>

#include <cstdint>
#include <optional>

#include "engine/core/lists.hpp"

namespace engine {
namespace {

int scaled(AbsolutePointer::Axis axis, int pixels) {
    const std::int64_t steps = std::max<std::int64_t>(1, std::int64_t{axis.most} - axis.least + 1);
    return std::clamp(static_cast<int>((std::int64_t{axis.value} - axis.least) * pixels / steps), 0, pixels - 1);
}

std::optional<Uint8> sdlButton(int code) {
    switch (code) {
        case BTN_LEFT: return SDL_BUTTON_LEFT;
        case BTN_MIDDLE: return SDL_BUTTON_MIDDLE;
        case BTN_RIGHT: return SDL_BUTTON_RIGHT;
        default: return std::nullopt;
    }
}

}  // namespace

std::vector<SDL_Event> AbsolutePointer::feed(const input_event& event) {
    if (event.type == EV_ABS && event.code == ABS_X) x_.value = event.value;
    if (event.type == EV_ABS && event.code == ABS_Y) y_.value = event.value;
    if (event.type == EV_REL && event.code == REL_WHEEL) {
        pending_.push_back({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = static_cast<float>(event.value)}});
    }
    if (const auto button = sdlButton(event.code); button && event.type == EV_KEY) {
        const Uint32 type = event.value != 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        pending_.push_back({.button = {.type = type, .button = *button}});
    }
    if (event.type == EV_SYN && event.code == SYN_REPORT) return finishReport();
    return {};
}

/// The motion comes first, and ConsolePointer gives the rest its position.
std::vector<SDL_Event> AbsolutePointer::finishReport() {
    std::vector<SDL_Event> events{
        {.motion = {.type = SDL_MOUSEMOTION, .x = scaled(x_, screen_.w), .y = scaled(y_, screen_.h)}}};
    append(events, pending_);
    pending_.clear();
    return events;
}

}  // namespace engine
