#include "engine/window/screen_saver.hpp"

#include "engine/input/event_queue.hpp"
#include "tests/support/test.hpp"

namespace engine {
namespace {

struct WithVideo {
    WithVideo() {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
        REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
        SDL_EnableScreenSaver();
    }
    ~WithVideo() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
    WithVideo(const WithVideo&) = delete;
    WithVideo& operator=(const WithVideo&) = delete;
};

}  // namespace

TEST_CASE_FIXTURE(WithVideo, "screen saver: it waits while a pad is used, but not for a drifting stick") {
    const auto tilt = [](Sint16 value) {
        return SDL_Event{.caxis = {.type = SDL_CONTROLLERAXISMOTION, .value = value}};
    };
    ScreenSaver saver;
    const Instant start;
    saver.note(tilt(3000), start);
    saver.note({.type = SDL_KEYDOWN}, start);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
    saver.note(tilt(-30000), start);
    saver.note({.type = SDL_CONTROLLERBUTTONDOWN}, start + 4min);
    saver.update(start + 8min);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    saver.update(start + 9min);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}

TEST_CASE_FIXTURE(WithVideo, "screen saver: the event queue tells it of a pad's button") {
    EventQueue queue(Waiting::Sleeps, Gamepads::Ignored, [](std::string_view) {});
    SDL_Event press{.type = SDL_CONTROLLERBUTTONDOWN};
    SDL_PushEvent(&press);
    while (queue.next(Instant{})) {
    }
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
}

}  // namespace engine
