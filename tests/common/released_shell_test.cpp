#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/overloaded.hpp"
#include "game/common/ui/shell.hpp"
#include "tests/support/home.hpp"
#include "tests/support/test.hpp"

namespace common {
namespace {

/// A game as it was written before there were screens: one scene that holds its shell, and visits every kind of event.
struct PlainGame : engine::Scene {
    explicit PlainGame(Store& store) : shell(store, [](std::string_view) {}) {}

    void handle(const engine::Event& event, engine::Instant now) override {
        using namespace engine;
        if (shell.takes(event, now)) return;
        std::visit(Overloaded{[this](const KeyEvent& key) { keys.push_back(key.key); }, [](const KeyReleaseEvent&) {},
                              [](const ButtonEvent&) {}, [](const MotionEvent&) {}, [](const WheelEvent&) {},
                              [](const PinchEvent&) {}, [](const TextEvent&) {}, [](const FocusEvent&) {},
                              [](const ResizeEvent&) {}, [](const DropEvent&) {}},
                   event);
    }
    void draw(engine::Canvas& canvas) const override {
        shell.draw(canvas, [] {});
    }
    engine::Schedule schedule() const override { return {}; }

    Shell shell;
    std::vector<SDL_Keycode> keys;
};

}  // namespace

TEST_CASE("shell: a game that holds one has its menu and notices, and gets a gamepad as keys") {
    const TestHome home;
    Store store(
        home.folders(), [](std::string_view) {}, [] {});
    PlainGame game(store);
    const auto [palette, scale] = game.shell.style();
    CHECK((palette.text == kDarkPalette.text && scale(10) == 10));

    store.notify("hello");
    game.shell.menu().open([] { return MenuPage{"Menu"}; });
    for (int press = 0; press < 3; ++press) game.onPad({engine::PadButton::B, engine::Edge::Press}, {});
    CHECK((store.notices().empty() && !game.shell.menu().isOpen()));
    CHECK(game.keys == std::vector<SDL_Keycode>{SDLK_ESCAPE});
}

}  // namespace common
