#pragma once

#include "engine/scene.hpp"
#include "game/common/ui/echo_filter.hpp"

namespace common {

/// Where the shell may draw over a screen. Where one is empty, the shell chooses a place at the bottom.
struct ShellPlaces {
    engine::Rect notice;
    engine::Rect unsavedSign;
};

enum class MenuState { Closed, Open };

/// One of a game's scenes, under a Shell. While the menu is open the shell draws that in its place, and it gets only
/// the events that the menu has no use for.
class Screen : public engine::Scene {
public:
    /// It is told whenever that changes, and when it comes to the front.
    virtual void onMenu(MenuState /*state*/) {}
    /// What a click there would do, or that key. See EchoFilter.
    virtual Meaning meaningAt(engine::Point /*point*/) const { return {}; }
    virtual Meaning meaningOf(const Trigger& /*trigger*/) const { return {}; }
    /// Ctrl+Q always quits. A plain Q mustn't while it could be a slip.
    virtual bool quitsOnPlainQ() const { return true; }
    /// No letter is a shortcut while one does.
    virtual bool takesLetters() const { return false; }
    virtual ShellPlaces shellPlaces() const { return {}; }
};

}  // namespace common
