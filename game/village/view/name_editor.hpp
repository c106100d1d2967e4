#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/shell.hpp"

namespace village {

/// A screen for typing a name, with a real keyboard or the one that it shows. It takes itself off the stack.
class NameEditor final : public common::Screen {
public:
    /// The first letter typed replaces `name`.
    NameEditor(common::Shell& shell, std::string name, std::function<void(std::string_view)> accept)
        : shell_(shell), name_(std::move(name)), accept_(std::move(accept)) {}

    void handle(const engine::Event& event, engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    engine::Schedule schedule() const override { return {}; }
    void onShown(engine::Instant /*now*/) override { shell_.acceptText(true); }
    void onHidden(engine::Instant /*now*/) override { shell_.acceptText(false); }
    bool quitsOnPlainQ() const override { return false; }

    /// The keys on the screen: letters, space, Backspace, Escape and Return.
    static common::ButtonSet<SDL_Keycode> keysIn(engine::Size window);

private:
    void press(SDL_Keycode key);
    void type(std::string_view text);

    common::Shell& shell_;
    std::string name_;
    std::function<void(std::string_view)> accept_;
    bool untouched_ = true;
    common::ClickTracker<SDL_Keycode> pointer_;
};

}  // namespace village
