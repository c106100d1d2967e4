#include "game/common/ui/menu.hpp"

#include "tests/support/test.hpp"

namespace common {
namespace {

struct DeepPage : Page {
    void layOut(PageLayout& page) override { page.begin("Deep"); }
};

struct MenuFixture : Page {
    MenuFixture() {
        menu.open(std::shared_ptr<Page>(this, [](Page*) {}));
    }

    void layOut(PageLayout& page) override {
        page.addColumns(
            page.begin("Top"),
            {{{"Deeper", "", ActionControl{[this] { menu.open<DeepPage>(); }}},
              {"Switch", "", ToggleControl{on, [this](bool value) { on = value; }}},
              {"Number", "", NumberControl{number, 2, 255, [this](int value) { number = value; }}},
              {"Choice", "", ChoiceControl{{"a", "b", "c"}, choice, [this](int value) { choice = value; }}}},
             {{"Unavailable", "", ActionControl{}}, {"Close", "", ActionControl{[this] { menu.close(); }}}}});
    }
    void send(const engine::Event& event) {
        menu.handle(event);
        menu.layOut({800, 480}, {{}, Scale()});
    }
    void keys(std::initializer_list<SDL_Keycode> codes) {
        for (const SDL_Keycode code : codes) send(engine::KeyEvent{code});
    }
    void dragFromTo(engine::Point from, engine::Point to) {
        send(engine::ButtonEvent{engine::MouseButton::Left, engine::Edge::Press, from});
        send(engine::MotionEvent{to});
        send(engine::ButtonEvent{engine::MouseButton::Left, engine::Edge::Release, to});
    }
    void click(engine::Rect area) { dragFromTo(area.centre(), area.centre()); }
    PageLayout::Row row(int index) const { return menu.page().rows.at(index); }

    Menu menu;
    bool on = false;
    int number = 30;
    int choice = 0;
};

}  // namespace

TEST_CASE_FIXTURE(MenuFixture, "menu: the keyboard works every control") {
    keys({SDLK_RETURN});
    CHECK(menu.page().title == "Deep");
    keys({SDLK_DOWN, SDLK_RETURN, SDLK_ESCAPE, SDLK_DOWN, SDLK_SPACE});
    CHECK(on);
    keys({SDLK_DOWN, SDLK_RIGHT});
    CHECK(number == 31);
    keys({SDLK_1, SDLK_2, SDLK_0});
    CHECK(number == 120);
    keys({SDLK_BACKSPACE});
    CHECK(number == 12);
    keys({SDLK_9, SDLK_9, SDLK_9, SDLK_9});
    CHECK(number == 255);
    keys({SDLK_DOWN, SDLK_LEFT});
    CHECK(choice == 2);
    keys({SDLK_UP, SDLK_UP, SDLK_RIGHT, SDLK_RETURN});
    CHECK_FALSE(menu.isOpen());
}

TEST_CASE_FIXTURE(MenuFixture, "menu: the pointer works every control") {
    click(row(1).area);
    CHECK(on);
    click(row(2).less);
    CHECK(number == 29);
    dragFromTo(row(2).slider.centre(), {5000, 0});
    CHECK(number == 255);
    click(row(3).more);
    CHECK(choice == 1);
    click(row(4).area);
    dragFromTo(row(0).area.centre(), row(5).area.centre());
    CHECK(menu.page().title == "Top");
    click(menu.page().back);
    CHECK_FALSE(menu.isOpen());
}

TEST_CASE_FIXTURE(MenuFixture, "menu: its pages wait beneath a screen, and those opened over that go with it") {
    menu.cover();
    CHECK_FALSE(menu.isOpen());
    menu.open<DeepPage>();
    menu.close();
    menu.open<DeepPage>();
    menu.uncover();
    CHECK(menu.page().title == "Top");
    menu.back();
    CHECK_FALSE(menu.isOpen());
}

TEST_CASE_FIXTURE(MenuFixture, "menu: keys that it has no use for are left to the game") {
    CHECK_FALSE(menu.handle(engine::KeyEvent{SDLK_q}));
    CHECK(menu.handle(engine::KeyEvent{SDLK_1}));  // a stray digit, on a page with a number
    keys({SDLK_RETURN});
    CHECK_FALSE(menu.handle(engine::KeyEvent{SDLK_1}));
}

}  // namespace common
