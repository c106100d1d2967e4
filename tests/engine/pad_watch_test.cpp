#include <future>

#include "engine/linux/pad_watch.hpp"
#include "tests/support/home.hpp"

namespace engine {

TEST_CASE("pad watch: it wakes the program when a pad's file appears, and not for another device") {
    const TestHome home;
    std::promise<void> woken;
    const PadWatch watch(home.root, [&] { woken.set_value(); });
    writeFile(home.root / "mouse0", "");
    CHECK_FALSE(watch.hasSeenOne());
    writeFile(home.root / "js0", "");
    woken.get_future().wait();
    CHECK(watch.hasSeenOne());
    CHECK(PadWatch(home.root, {}).hasSeenOne());
}

TEST_CASE("pad watch: it ends without a pad, and without a folder") {
    const TestHome home;
    CHECK_FALSE(PadWatch(home.root, {}).hasSeenOne());
    CHECK_FALSE(PadWatch(home.root / "missing", {}).hasSeenOne());
}

}  // namespace engine
