#include "engine/input/input_dispatcher.hpp"

#include <cmath>
#include <memory>

#include "engine/linux/console_pointer.hpp"

namespace engine {
namespace {

std::optional<MouseButton> buttonOf(Uint8 button) {
    switch (button) {
        case SDL_BUTTON_LEFT: return MouseButton::Left;
        case SDL_BUTTON_MIDDLE: return MouseButton::Middle;
        case SDL_BUTTON_RIGHT: return MouseButton::Right;
        default: return std::nullopt;
    }
}

Modifier modifierOf(int held) {
    if ((held & (KMOD_LALT | KMOD_GUI)) != 0) return Modifier::Alt;
    if ((held & KMOD_CTRL) != 0) return Modifier::Control;
    if ((held & KMOD_SHIFT) != 0) return Modifier::Shift;
    return Modifier::None;
}

bool isNonLatin(SDL_Keycode key) {
    constexpr SDL_Keycode kFirstGreek = 0x370;
    return key >= kFirstGreek && (key & SDLK_SCANCODE_MASK) == 0;
}

/// With NumLock a digit, and without it the other thing that is printed on the key.
std::optional<SDL_Keycode> keypadKey(const SDL_Keysym& key) {
    struct Legends {
        SDL_Scancode place;
        SDL_Keycode locked;
        SDL_Keycode unlocked;
    };
    constexpr std::array<Legends, 12> kKeypad{{{SDL_SCANCODE_KP_0, SDLK_0, SDLK_INSERT},
                                               {SDL_SCANCODE_KP_1, SDLK_1, SDLK_END},
                                               {SDL_SCANCODE_KP_2, SDLK_2, SDLK_DOWN},
                                               {SDL_SCANCODE_KP_3, SDLK_3, SDLK_PAGEDOWN},
                                               {SDL_SCANCODE_KP_4, SDLK_4, SDLK_LEFT},
                                               {SDL_SCANCODE_KP_5, SDLK_5, SDLK_CLEAR},
                                               {SDL_SCANCODE_KP_6, SDLK_6, SDLK_RIGHT},
                                               {SDL_SCANCODE_KP_7, SDLK_7, SDLK_HOME},
                                               {SDL_SCANCODE_KP_8, SDLK_8, SDLK_UP},
                                               {SDL_SCANCODE_KP_9, SDLK_9, SDLK_PAGEUP},
                                               {SDL_SCANCODE_KP_PERIOD, SDLK_KP_PERIOD, SDLK_DELETE},
                                               {SDL_SCANCODE_KP_ENTER, SDLK_RETURN, SDLK_RETURN}}};
    for (const Legends& legends : kKeypad) {
        if (legends.place == key.scancode) return (key.mod & KMOD_NUM) != 0 ? legends.locked : legends.unlocked;
    }
    return std::nullopt;
}

/// A Latin layout is taken at its word. Others have no R or Q, so there the key's place on a US keyboard counts.
/// Digits always go by place, since AZERTY needs Shift for them.
SDL_Keycode keyOf(const SDL_Keysym& key) {
    const SDL_Scancode place = key.scancode;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) return SDLK_1 + (place - SDL_SCANCODE_1);
    if (place == SDL_SCANCODE_0) return SDLK_0;
    if (const auto printed = keypadKey(key)) return *printed;
    // Greek has a semicolon in place of Q, so one key isn't enough to tell the layout.
    const bool foreign =
        key.sym == SDLK_UNKNOWN || isNonLatin(key.sym) || isNonLatin(SDL_GetKeyFromScancode(SDL_SCANCODE_F));
    if (foreign && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) return SDLK_a + (place - SDL_SCANCODE_A);
    return key.sym;
}

std::optional<PadButton> padButtonOf(Uint8 button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::Up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::Down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::Left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::Right;
        case SDL_CONTROLLER_BUTTON_A: return PadButton::A;
        case SDL_CONTROLLER_BUTTON_B: return PadButton::B;
        case SDL_CONTROLLER_BUTTON_X: return PadButton::X;
        case SDL_CONTROLLER_BUTTON_Y: return PadButton::Y;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::LeftShoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::RightShoulder;
        case SDL_CONTROLLER_BUTTON_START: return PadButton::Start;
        case SDL_CONTROLLER_BUTTON_BACK: return PadButton::Back;
        default: return std::nullopt;
    }
}

}  // namespace

SDL_Keycode keyAt(SDL_Scancode place) {
    return keyOf({.scancode = place, .sym = SDL_GetKeyFromScancode(place)});
}

void InputDispatcher::tilt(const SDL_ControllerAxisEvent& event, Scene& scene, Instant now) {
    // The gap between the two keeps a trembling stick from chattering.
    constexpr int kPress = 18'000;
    constexpr int kRelease = 12'000;
    constexpr std::array<std::array<PadButton, 2>, 2> kDirections{
        {{PadButton::Left, PadButton::Right}, {PadButton::Up, PadButton::Down}}};
    if (event.axis > SDL_CONTROLLER_AXIS_LEFTY) return;
    const PadButton direction = kDirections[event.axis][event.value > 0 ? 1 : 0];
    std::optional<PadButton>& held = tilted_[event.axis];
    if (held && (held != direction || std::abs(event.value) < kRelease)) {
        scene.handle(PadEvent{*held, Edge::Release}, now);
        held.reset();
    }
    if (!held && std::abs(event.value) > kPress) {
        held = direction;
        scene.handle(PadEvent{direction, Edge::Press}, now);
    }
}

void InputDispatcher::resize(WindowSize size, Scene& scene, Instant now) {
    if (size.units.area() == 0 || size == size_) return;
    size_ = size;
    const float pixelsPerUnit = static_cast<float>(size.pixels.w) / static_cast<float>(size.units.w);
    scene.handle(ResizeEvent{size.pixels, pixelsPerUnit * size.unitsPerPoint, pixelsPerUnit}, now);
}

void InputDispatcher::dispatch(const SDL_Event& event, Scene& scene, Instant now) {
    if (event.type == SDL_CONTROLLERAXISMOTION) {
        tilt(event.caxis, scene, now);
    } else if (const auto translated = translate(event)) {
        scene.handle(*translated, now);
    }
}

std::optional<Event> InputDispatcher::translate(const SDL_Event& event) {
    // SDL repeats each touch as mouse events, which would double every tap.
    switch (event.type) {
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return isFromTouchpad(event) ? std::nullopt : translateFinger(event.tfinger);
        case SDL_MOUSEWHEEL:
            return WheelEvent{toPixels(event.wheel.mouseX, event.wheel.mouseY), event.wheel.preciseY,
                              event.wheel.preciseX};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            const auto button = buttonOf(event.button.button);
            if (!button || event.button.which == SDL_TOUCH_MOUSEID) return std::nullopt;
            return ButtonEvent{*button, event.type == SDL_MOUSEBUTTONDOWN ? Edge::Press : Edge::Release,
                               toPixels(event.button.x, event.button.y), modifierOf(SDL_GetModState())};
        }
        case SDL_MOUSEMOTION:
            if (event.motion.which == SDL_TOUCH_MOUSEID) return std::nullopt;
            return MotionEvent{toPixels(event.motion.x, event.motion.y)};
        case SDL_DROPFILE:
        case SDL_DROPTEXT: {
            const std::unique_ptr<char, decltype(&SDL_free)> text(event.drop.file, SDL_free);
            return event.type == SDL_DROPFILE ? std::optional(DropEvent{text.get()}) : std::nullopt;
        }
        case SDL_KEYDOWN:
        case SDL_KEYUP: return translateKey(event.key);
        case SDL_TEXTINPUT: return TextEvent{event.text.text};
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: {
            const auto button = padButtonOf(event.cbutton.button);
            if (!button) return std::nullopt;
            return PadEvent{*button, event.type == SDL_CONTROLLERBUTTONDOWN ? Edge::Press : Edge::Release};
        }
        case SDL_CONTROLLERDEVICEREMOVED: return FocusEvent{Focus::Lost};
        case SDL_WINDOWEVENT:
            switch (event.window.event) {
                case SDL_WINDOWEVENT_FOCUS_GAINED: return FocusEvent{Focus::Gained};
                case SDL_WINDOWEVENT_FOCUS_LOST: fingers_.clear(); return FocusEvent{Focus::Lost};
                case SDL_WINDOWEVENT_LEAVE:
                    return fingers_.empty() ? std::optional(MotionEvent{MotionEvent::kOutside}) : std::nullopt;
                default: return std::nullopt;
            }
        default: return std::nullopt;
    }
}

Event InputDispatcher::translateKey(const SDL_KeyboardEvent& event) {
    const bool repeat = event.repeat != 0;
    if (event.type == SDL_KEYDOWN && !repeat) heldKeys_.erase(event.keysym.scancode);
    const SDL_Keycode key = heldKeys_.try_emplace(event.keysym.scancode, keyOf(event.keysym)).first->second;
    if (event.type == SDL_KEYDOWN) return KeyEvent{key, modifierOf(event.keysym.mod), repeat};
    heldKeys_.erase(event.keysym.scancode);
    return KeyReleaseEvent{key};
}

std::optional<Event> InputDispatcher::translateFinger(const SDL_TouchFingerEvent& event) {
    if (event.touchId == SDL_MOUSE_TOUCHID) return std::nullopt;
    const Point at{static_cast<int>(event.x * static_cast<float>(size_.pixels.w)),
                   static_cast<int>(event.y * static_cast<float>(size_.pixels.h))};
    const auto finger =
        std::find_if(fingers_.begin(), fingers_.end(), [&](Finger f) { return f.id == event.fingerId; });
    const bool known = finger != fingers_.end();
    if (event.type == SDL_FINGERDOWN) {
        if (known) fingers_.erase(finger);
        if (fingers_.size() == 2) return std::nullopt;
        fingers_.push_back({event.fingerId, at});
        pinched_ = fingers_.size() == 2;
        if (pinched_) return PinchEvent{at};
        return ButtonEvent{MouseButton::Left, Edge::Press, at, Modifier::None, Device::Finger};
    }
    if (!known) return std::nullopt;
    if (event.type == SDL_FINGERMOTION) return moveFinger(*finger, at);
    fingers_.erase(finger);
    if (pinched_) return std::nullopt;
    return ButtonEvent{MouseButton::Left, Edge::Release, at, Modifier::None, Device::Finger};
}

std::optional<Event> InputDispatcher::moveFinger(Finger& finger, Point to) {
    const auto middle = [this] {
        return Point{(fingers_.front().at.x + fingers_.back().at.x) / 2,
                     (fingers_.front().at.y + fingers_.back().at.y) / 2};
    };
    const auto spread = [this] {
        const Point apart = fingers_.front().at - fingers_.back().at;
        return static_cast<float>(std::max(1.0, std::hypot(apart.x, apart.y)));
    };
    const Point middleBefore = middle();
    const float spreadBefore = spread();
    finger.at = to;
    if (!pinched_) return MotionEvent{to};
    return PinchEvent{middle(), middle() - middleBefore, spread() / spreadBefore};
}

Point InputDispatcher::toPixels(int x, int y) const {
    const auto scale = [](int value, int pixels, int units) {
        return static_cast<int>(std::floor((value + 0.5) * pixels / units));
    };
    return {scale(x, size_.pixels.w, size_.units.w), scale(y, size_.pixels.h, size_.units.h)};
}

}  // namespace engine
