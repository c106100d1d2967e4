#include "engine/linux/console.hpp"

#include <linux/input.h>

#include "engine/linux/absolute_pointer.hpp"
#include "engine/linux/console_pointer.hpp"
#include "tests/support/home.hpp"

namespace engine {

TEST_CASE("console: the pointer is a white arrow on a clear ground") {
    const SurfaceHandle picture = pointerPicture(32);
    CHECK(*pixelAt(*picture, {5, 12}) == 0xffffffff);
    CHECK((*pixelAt(*picture, {1, 2}) >> 24) != 0);
    CHECK((*pixelAt(*picture, {28, 4}) >> 24) == 0);
}

TEST_CASE("console: it refuses to start only if there are input devices and none can be read") {
    const TestHome home;
    CHECK_NOTHROW(checkInputAccess(home.root));
    std::filesystem::create_symlink("nowhere", home.root / "event0");  // not even root can read this
    CHECK(contains(errorFrom([&] { checkInputAccess(home.root); }), "adduser $USER input"));
    writeFile(home.root / "event1", "");
    CHECK_NOTHROW(checkInputAccess(home.root));
}

TEST_CASE("console: an absolute pointer is scaled to the screen, and clicks where it has just moved") {
    AbsolutePointer tablet({.value = 0, .least = 0, .most = 32767}, {.value = 16384, .least = 0, .most = 32767},
                           {800, 480});
    CHECK(tablet.feed({.type = EV_KEY, .code = BTN_RIGHT, .value = 1}).empty());
    CHECK(tablet.feed({.type = EV_ABS, .code = ABS_X, .value = 32767}).empty());
    const auto events = tablet.feed({.type = EV_SYN, .code = SYN_REPORT});
    REQUIRE(events.size() == 2);

    ConsolePointer pointer;
    pointer.follow(events[0]);
    const SDL_MouseButtonEvent click = pointer.follow(events[1]).button;
    CHECK(click.type == SDL_MOUSEBUTTONDOWN);
    CHECK(click.button == SDL_BUTTON_RIGHT);
    CHECK(Point{click.x, click.y} == Point{799, 240});
    CHECK(pointer.takeMove() == Point{799, 240});
    CHECK_FALSE(pointer.takeMove());
}

TEST_CASE("console: a touchpad moves the pointer, and a click with two fingers is a right click") {
    ConsolePointer pointer;
    const auto finger = [&](Uint32 type, SDL_FingerID id, float x) {
        return pointer.slide({.type = type, .fingerId = id, .x = x, .y = 0.5F}, {800, 480});
    };
    const auto left = [&](Uint32 type) {
        return pointer.follow({.button = {.type = type, .button = SDL_BUTTON_LEFT}}).button;
    };
    CHECK_FALSE(finger(SDL_FINGERDOWN, 1, 0.5F));
    CHECK(finger(SDL_FINGERMOTION, 1, 0.75F).value().motion.x == 200);
    CHECK(left(SDL_MOUSEBUTTONDOWN).x == 200);
    CHECK(left(SDL_MOUSEBUTTONUP).button == SDL_BUTTON_LEFT);

    CHECK_FALSE(finger(SDL_FINGERDOWN, 2, 0.1F));
    CHECK_FALSE(finger(SDL_FINGERMOTION, 2, 0.2F));
    CHECK(left(SDL_MOUSEBUTTONDOWN).button == SDL_BUTTON_RIGHT);
    CHECK_FALSE(finger(SDL_FINGERUP, 2, 0.2F));
    CHECK(left(SDL_MOUSEBUTTONUP).button == SDL_BUTTON_RIGHT);
    CHECK(pointer.takeMove() == Point{200, 0});
}

}  // namespace engine
