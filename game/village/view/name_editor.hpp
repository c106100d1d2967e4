#pragma once

#include "game/common/ui/button_set.hpp"
#include "game/common/ui/widgets.hpp"

namespace village {

/// A screen for typing a name, with a real keyboard or the one that it shows.
class NameEditor {
public:
    enum class State { Editing, Accepted, Cancelled };

    /// The first letter typed replaces `name`.
    explicit NameEditor(std::string name) : name_(std::move(name)) {}

    State handle(const engine::Event& event, engine::Size window);
    void draw(engine::Canvas& canvas, const common::Style& style) const;
    const std::string& name() const { return name_; }

    /// The keys on the screen: letters, space, Backspace, Escape and Return.
    static common::ButtonSet<SDL_Keycode> keysIn(engine::Size window);

private:
    State press(SDL_Keycode key);
    void type(std::string_view text);

    std::string name_;
    bool untouched_ = true;
    common::ClickTracker<SDL_Keycode> pointer_;
};

}  // namespace village
