#pragma once

#include <deque>

#include "engine/input/pad.hpp"
#include "game/common/ui/menu_renderer.hpp"

namespace common {

/// A stack of pages that fill the window, worked by mouse, touch or keyboard.
class Menu {
public:
    using Builder = std::function<MenuPage()>;

    bool isOpen() const { return !stack_.empty(); }
    /// Puts a page on top. `builder` is called again whenever what the page shows may have changed.
    void open(Builder builder);
    void back();
    void close();
    /// Builds the page again.
    void refresh();
    void resize(engine::Size window);

    /// Whether the menu had a use for the event. Only call it while open.
    bool handle(const engine::Event& event);
    /// The same for a gamepad: the directions move, A chooses and B goes back.
    bool handlePad(const engine::PadEvent& event);
    void draw(engine::Canvas& canvas, const Style& style) const;

    const MenuPage& page() const { return page_; }
    const MenuLayout& layout() const { return layout_; }

private:
    struct Level {
        Builder builder;
        int row = 0;  ///< to come back to
    };

    bool key(const engine::KeyEvent& event);
    bool scrollByKey(SDL_Keycode key) const;
    void scrollByWheel(float notches);
    void stepSideways(int change);
    void button(const engine::ButtonEvent& event);
    void drag(engine::Point point);
    void activate();
    bool adjust(int change);
    bool type(int digit);
    void moveAcross(int columns);
    void moveDown(int rows);
    void moveToward(engine::Point direction);
    void stepVertically(int rows);
    /// A copy, because a callback may replace the page that it came from.
    MenuItem current() const { return layout_.rows[cursor_.row].itemOf(page_); }

    std::deque<Level> stack_;  ///< a deque, because a page may refer to its builder
    engine::Size window_{800, 480};
    MenuPage page_;
    MenuLayout layout_;
    MenuCursor cursor_;
    float wheelRows_ = 0;  ///< the part of a row that the wheel has turned
    int typed_ = 0;        ///< the digits typed in a row so far
};

}  // namespace common
