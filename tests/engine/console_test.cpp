#include "engine/console.hpp"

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

}  // namespace engine
