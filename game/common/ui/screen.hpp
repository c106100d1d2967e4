#pragma once

#include "engine/scene.hpp"
#include "game/common/ui/menu.hpp"

namespace common {

/// Where the shell may draw over a screen. Where one is empty, the shell chooses a place at the bottom.
struct ShellPlaces {
    engine::Rect notice;
    engine::Rect unsavedSign;
};

/// One of a game's scenes, under a Shell. While its menu is open the shell draws that in its place, and it gets only
/// the events that the menu has no use for.
class Screen : public engine::Scene {
public:
    Menu& menu() { return menu_; }
    const Menu& menu() const { return menu_; }

    /// Ctrl+Q always quits. A plain Q mustn't while it could be a slip, or a letter of a name.
    virtual bool quitsOnPlainQ() const { return true; }
    virtual ShellPlaces shellPlaces() const { return {}; }

    /// A screen that binds no gamepad ignores it.
    void onPad(const engine::PadEvent& /*event*/, engine::Instant /*now*/) override {}

private:
    Menu menu_;
};

}  // namespace common
