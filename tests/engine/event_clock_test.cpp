#include "engine/input/event_clock.hpp"

#include "tests/support/test.hpp"

namespace engine {
namespace {

/// The queue was empty at 1 s. Then a frame took until 1.5 s.
struct SlowFrame {
    SlowFrame() { clock.caughtUp(Instant{1s}); }

    Duration timeOf(Uint32 type, Duration stamp = 1500ms) {
        return clock.timeOf({.type = type}, Instant{stamp}, Instant{1500ms}).time_since_epoch();
    }

    EventClock clock;
};

}  // namespace

TEST_CASE_FIXTURE(SlowFrame, "event clock: presses and releases in a slow frame keep their real times") {
    clock.note(Edge::Press, Instant{1010ms});
    clock.note(Edge::Release, Instant{1400ms});
    clock.note(Edge::Press, Instant{1420ms});
    clock.listenedUntil(Instant{1500ms});  // as if the whole process had been stopped
    CHECK(timeOf(SDL_MOUSEMOTION) == 1010ms);
    CHECK(timeOf(SDL_FINGERDOWN) == 1010ms);
    CHECK(timeOf(SDL_FINGERUP) == 1400ms);
    CHECK(timeOf(SDL_FINGERDOWN) == 1420ms);
}

TEST_CASE_FIXTURE(SlowFrame, "event clock: without real times, a slow frame makes no press longer") {
    CHECK(timeOf(SDL_FINGERUP) == 1s);
    CHECK(timeOf(SDL_FINGERDOWN) == 1500ms);
    CHECK(timeOf(SDL_FINGERUP) == 1500ms);
}

TEST_CASE_FIXTURE(SlowFrame, "event clock: SDL's stamp counts if it is older than the fetch") {
    CHECK(timeOf(SDL_FINGERDOWN, 1100ms) == 1100ms);
    CHECK(timeOf(SDL_FINGERUP, 900ms) == 1100ms);
}

TEST_CASE_FIXTURE(SlowFrame, "event clock: an event that ends a wait has just happened") {
    clock.listenedUntil(Instant{1500ms});
    CHECK(timeOf(SDL_FINGERUP) == 1500ms);
}

TEST_CASE_FIXTURE(SlowFrame, "event clock: a press that SDL never reported dates no later one") {
    clock.note(Edge::Press, Instant{1010ms});
    clock.caughtUp(Instant{1200ms});
    CHECK(timeOf(SDL_FINGERDOWN) == 1500ms);
}

}  // namespace engine
