#pragma once

#include <SDL_keycode.h>

#include <variant>

#include "engine/core/geometry.hpp"

// What a scene is told. All positions are in pixels. Those outside the window may be reported at its edge.
namespace engine {

enum class MouseButton { Left, Middle, Right };
enum class Edge { Press, Release };
enum class Modifier { None, Shift, Control, Alt };
enum class Focus { Gained, Lost };

struct ButtonEvent {
    MouseButton button;
    Edge edge;
    Point at;
    Modifier modifier = Modifier::None;
};

struct MotionEvent {
    Point at;
};

/// A key went down. Letters and digits are reported as such on every layout, Latin or not.
struct KeyEvent {
    SDL_Keycode key;
    Modifier modifier = Modifier::None;
    bool repeat = false;
};

struct FocusEvent {
    Focus focus;
};

/// Always the first event that a scene gets.
struct ResizeEvent {
    Size pixels;
    float pixelsPerPoint = 1;
};

using Event = std::variant<ButtonEvent, MotionEvent, KeyEvent, FocusEvent, ResizeEvent>;

}  // namespace engine
