#include "game/common/ui/echo_filter.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/test.hpp"

namespace common {
namespace {

using engine::KeyEvent;
using engine::Modifier;
using engine::PadButton;

enum class Act { Restart, Retry, Hint, Review, Left };

const KeyMap<Act> kTestKeys{{Act::Restart, "Restart", {SDLK_r, PadButton::Back}},
                            {Act::Retry, "Retry", {{SDLK_r, Modifier::Shift}}},
                            {Act::Hint, "Hint", {SDLK_h, PadButton::Y}},
                            {Act::Review, "Review", {PadButton::Y}},
                            {Act::Left, "", {SDLK_LEFT}, Repeat::WhileHeld}};

}  // namespace

TEST_CASE("key map: keys and a gamepad lead to the same commands") {
    CHECK(kTestKeys.commandFor(KeyEvent{SDLK_r}) == Act::Restart);
    CHECK(kTestKeys.commandFor(engine::PadEvent{PadButton::Back, engine::Edge::Press}) == Act::Restart);
    CHECK_FALSE(kTestKeys.commandFor(engine::PadEvent{PadButton::Back, engine::Edge::Release}));
    CHECK(kTestKeys.commandFor(KeyEvent{SDLK_h, Modifier::Shift}) == Act::Hint);
    CHECK_FALSE(kTestKeys.commandFor(KeyEvent{SDLK_r, Modifier::None, true}));
    CHECK(kTestKeys.commandFor(KeyEvent{SDLK_LEFT, Modifier::None, true}) == Act::Left);
}

TEST_CASE("key map: a shared button means the first command that can run, but Shift+R never means R") {
    const auto canRun = [](Act act) { return act != Act::Hint && act != Act::Retry; };
    CHECK(kTestKeys.commandFor(engine::PadEvent{PadButton::Y, engine::Edge::Press}, canRun) == Act::Review);
    CHECK_FALSE(kTestKeys.commandFor(KeyEvent{SDLK_r, Modifier::Shift}, canRun));
}

TEST_CASE("key map: a button shows the name of the key that is bound") {
    CHECK(kTestKeys.faceOf(Act::Retry).key == "Shift+R");
    const InLanguage german("de");
    CHECK(nameOf({SDLK_z, Modifier::Control}) == "Strg+Z");
}

TEST_CASE("echo: only the same press, made at once, is one") {
    const auto press = [](engine::Point at) {
        return engine::ButtonEvent{engine::MouseButton::Left, engine::Edge::Press, at};
    };
    const engine::Instant start;
    EchoFilter filter;
    filter.noteChangeBy(press({50, 50}), start);
    CHECK(filter.swallows(press({55, 50}), start + 200ms));
    CHECK_FALSE(filter.swallows(press({50, 50}), start + 400ms));
    filter.noteChangeBy(KeyEvent{SDLK_SPACE}, start);
    CHECK(filter.swallows(KeyEvent{SDLK_SPACE}, start + 100ms));
    CHECK_FALSE(filter.swallows(press({50, 50}), start + 200ms));
    CHECK_FALSE(filter.swallows(KeyEvent{SDLK_SPACE}, start + 300ms));
}

}  // namespace common
