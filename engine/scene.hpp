#pragma once

#include <optional>

#include "engine/core/time.hpp"
#include "engine/input/event.hpp"

namespace engine {

class Canvas;

/// When a scene needs the loop again, input aside. The default is to sleep until something happens.
struct Schedule {
    bool stepping = false;          ///< something is moving: run fixed steps
    std::optional<Instant> wakeAt;  ///< one more pass at this time, as for a clock's next second
    bool smooth = false;            ///< while stepping, also draw whenever the display can show a frame
};

/// A game, as the loop sees it. In each pass the functions are called in this order.
class Scene {
public:
    virtual ~Scene() = default;

    /// Once for each event, at once: input never waits for a step. `now` is when it happened.
    virtual void handle(const Event& event, Instant now) = 0;
    /// Once for each fixed step that is due.
    virtual void step() {}
    /// While stepping: how far the time is from the last step to the next, from 0 to 1.
    virtual void interpolate(float /*fraction*/) {}
    /// Once, for whatever depends on the time itself.
    virtual void update(Instant /*now*/) {}
    /// Describes the whole frame. The window works out what changed, if anything did.
    virtual void draw(Canvas& canvas) const = 0;
    /// The frame is out: now is the time for work that must not delay a click.
    virtual void presented() {}
    virtual Schedule schedule() const = 0;

    /// It has come to the front of a SceneStack.
    virtual void onShown(Instant /*now*/) {}
    /// It is about to be covered, or taken off the stack.
    virtual void onHidden(Instant /*now*/) {}
    /// The program is ending, perhaps without running a destructor: save now.
    virtual void onExit(Instant /*now*/) {}
};

/// Who can paste what was copied.
enum class ClipboardReach {
    Desktop,  ///< while we run: only some desktops keep it longer, and none says so reliably
    OnlyUs,
};

/// What a scene may ask of the window.
class WindowControl {
public:
    virtual ~WindowControl() = default;
    virtual void toggleFullscreen() = 0;
    virtual void acceptText(bool on) = 0;
    virtual void close() = 0;
    /// The clipboard. A window needn't have one.
    virtual ClipboardReach copyText(const std::string& /*text*/) { return ClipboardReach::OnlyUs; }
    virtual std::string copiedText() { return {}; }
    /// The title that the window was opened with, and another to show in its place.
    virtual std::string firstTitle() const { return {}; }
    virtual void showTitle(const std::string& /*title*/) {}
    /// That of the text, as in "zh_CN", for the choice of fonts.
    virtual void setLanguage(std::string_view /*language*/) {}
    /// Whether each character is in some installed font.
    virtual bool canDraw(std::string_view /*text*/) { return true; }
};

}  // namespace engine
