#include "engine/audio/audio.hpp"

#include <SDL_hints.h>

#include "tests/support/test.hpp"

namespace engine {

TEST_CASE("audio: a device that failed to open is tried again for a later sound") {
    std::mutex mutex;
    std::condition_variable logged;
    std::string log;
    Audio audio([&](std::string_view line) {
        const std::lock_guard lock(mutex);
        log += line;
        logged.notify_one();
    });
    const auto playsUntilLogged = [&](const char* driver, std::string_view line) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
        for (int attempt = 0; attempt < 300; ++attempt) {
            audio.play(std::array{Note{}});
            std::unique_lock lock(mutex);
            if (logged.wait_for(lock, 100ms, [&] { return contains(log, line); })) return true;
        }
        return false;
    };
    CHECK(playsUntilLogged("missing", "audio: none"));
    CHECK(playsUntilLogged("dummy", "audio: dummy"));
}

}  // namespace engine
