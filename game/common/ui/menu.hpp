#pragma once

#include <memory>

#include "game/common/ui/echo_filter.hpp"
#include "game/common/ui/menu_renderer.hpp"

namespace common {

/// A stack of pages that fill the window, worked by mouse, touch, keyboard or gamepad.
class Menu {
public:
    bool isOpen() const { return stack_.size() > hidden(); }
    /// Puts a page on top. Whoever keeps a page can open it again as it was.
    void open(std::shared_ptr<Page> page);
    template <class PageType, class... Arguments>
    void open(Arguments&&... arguments) {
        // With make_shared the compiler would write a control block for each type of page.
        adopt(std::unique_ptr<Page>(new PageType(std::forward<Arguments>(arguments)...)));
    }
    void back();
    void close();
    /// Null unless it is open.
    Page* top() const;

    /// A screen comes to lie over the pages that are open, and the menu counts as closed.
    void cover();
    /// That screen goes, with the pages that were opened over it.
    void uncover();

    void layOut(engine::Size window, const Style& style);
    /// Whether the menu had a use for the event. Only call it while open, and lay it out afterwards.
    bool handle(const engine::Event& event);
    Meaning meaningAt(engine::Point point) const;
    /// Whether that press works the item under the cursor.
    static bool chooses(const Trigger& trigger);
    /// Whether it is one of the keys that work a page, which no choice of keys can take away.
    static bool keeps(const engine::Event& event);
    void draw(engine::Canvas& canvas, const Style& style) const { drawMenuPage(canvas, style, page_, cursor_); }
    const PageLayout& page() const { return page_; }

private:
    enum class Step;
    struct Level {
        std::shared_ptr<Page> page;
        int row = 0;  ///< to come back to
    };

    static const KeyMap<Step>& keys();
    std::size_t hidden() const { return covered_.empty() ? 0 : covered_.back(); }
    void adopt(std::unique_ptr<Page> page);
    void keepOnly(std::size_t pages);
    void showTop();
    void layOutAgain();
    bool press(const engine::Event& event);
    bool scroll(Step step) const;
    void take(Step step);
    void scrollByWheel(float notches);
    void button(const engine::ButtonEvent& event);
    void drag(engine::Point point);
    void activate();
    bool adjust(int change);
    bool type(SDL_Keycode key);
    void moveDown(int rows);
    void moveToward(engine::Point direction);
    void stepSideways(int change);
    void stepVertically(int rows);
    /// A copy, because a callback may replace the page that it came from.
    MenuItem current() const;

    std::vector<Level> stack_;
    std::vector<Level> closed_;  ///< until the next layOut(), because it may be one of their items that closed them
    std::vector<std::size_t> covered_;  ///< for each screen, how many pages lie beneath it
    PageLayout page_;
    MenuCursor cursor_;
    float wheelRows_ = 0;  ///< the part of a row that the wheel has turned
    int typed_ = 0;        ///< the digits typed in a row so far
};

}  // namespace common
