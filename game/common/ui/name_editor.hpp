#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "engine/core/callback.hpp"
#include "game/common/ui/button_set.hpp"
#include "game/common/ui/shell.hpp"

namespace common {

/// A screen for typing a name, with a real keyboard or the one that it shows. It takes itself off the stack.
class NameEditor final : public Screen {
public:
    /// The first letter typed replaces `name`. `longest` is in characters.
    NameEditor(Shell& shell, std::string name, int longest, engine::Callback<void(std::string_view)> accept)
        : shell_(shell), name_(std::move(name)), longest_(longest), accept_(std::move(accept)) {}

    void handle(const engine::Event& event, engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {}; }
    void onShown(engine::Instant /*now*/) override { shell_.acceptText(true); }
    void onHidden(engine::Instant /*now*/) override { shell_.acceptText(false); }
    bool takesLetters() const override { return true; }

    /// The keys on the screen: letters, space, Backspace, Escape and Return.
    static ButtonSet<SDL_Keycode> keysIn(engine::Size window);

private:
    void push(engine::PadButton button);
    void moveCursor(engine::Point direction);
    /// One of the keys on the screen.
    void tap(SDL_Keycode key);
    void press(SDL_Keycode key);
    void type(std::string_view text);

    Shell& shell_;
    std::string name_;
    int longest_;
    engine::Callback<void(std::string_view)> accept_;
    bool untouched_ = true;
    std::optional<SDL_Keycode> cursor_;  ///< once a gamepad is used
    ClickTracker<SDL_Keycode> pointer_;
};

}  // namespace common
