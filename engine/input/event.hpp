#pragma once

#include <SDL_keycode.h>

#include <string>
#include <variant>

#include "engine/core/geometry.hpp"

// What a scene is told. All positions are in pixels. Those outside the window may be reported at its edge.
namespace engine {

enum class MouseButton { Left, Middle, Right };
enum class Edge { Press, Release };
enum class Modifier { None, Shift, Control, Alt };
enum class Device { Mouse, Finger };
enum class Focus { Gained, Lost };

struct ButtonEvent {
    MouseButton button;
    Edge edge;
    Point at;
    Modifier modifier = Modifier::None;
    Device device = Device::Mouse;  ///< the first finger on a screen acts as the left button
};

struct MotionEvent {
    /// Where the pointer is said to be once it has left the window.
    static constexpr Point kOutside{-1, -1};

    Point at;
};

struct WheelEvent {
    Point at;
    float up = 0;  ///< in notches
    float right = 0;
};

/// Two fingers touched or moved. Whatever the first one was pressing is called off: it will get no release.
struct PinchEvent {
    Point at;  ///< half-way between them
    Point moved;
    float scale = 1;  ///< their distance, over what it was before
};

/// A key went down. Letters and digits are reported as such on every layout, Latin or not.
struct KeyEvent {
    SDL_Keycode key;
    Modifier modifier = Modifier::None;
    bool repeat = false;
};

struct KeyReleaseEvent {
    SDL_Keycode key;
};

/// Named as on an Xbox pad. The left stick presses the same four directions as the cross.
enum class PadButton { Up, Down, Left, Right, A, B, X, Y, LeftShoulder, RightShoulder, Start, Back };

struct PadEvent {
    PadButton button;
    Edge edge;
};

/// Typed text, in UTF-8. It comes only after WindowControl::acceptText.
struct TextEvent {
    std::string text;
};

struct FocusEvent {
    Focus focus;
};

/// Always the first event that a scene gets.
struct ResizeEvent {
    Size pixels;
    float pixelsPerPoint = 1;  ///< the desktop's scale
    float pixelsPerUnit = 1;   ///< of the units in which the desktop moves the pointer; on X11 those are pixels
};

/// A file was dropped on the window.
struct DropEvent {
    std::string file;
};

using Event = std::variant<ButtonEvent, MotionEvent, WheelEvent, PinchEvent, KeyEvent, KeyReleaseEvent, PadEvent,
                           TextEvent, FocusEvent, ResizeEvent, DropEvent>;

}  // namespace engine
