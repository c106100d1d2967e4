#include "engine/linux/endings.hpp"

#include <SDL_loadso.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "engine/graphics/sdl.hpp"

namespace engine {
namespace {

// Xlib's handler is given nothing of ours, so these have to be global.
std::atomic<bool> displayIsLost = false;
const Callback<void()>* currentLastWords = nullptr;
std::thread::id watchingThread;

int onDisplayLost(void* /*display*/) {
    constexpr unsigned kSecondsToSave = 20;
    displayIsLost = true;
    while (std::this_thread::get_id() != watchingThread) pause();  // that thread is about to find out too
    alarm(kSecondsToSave);
    if (currentLastWords != nullptr) (*currentLastWords)();
    std::fputs("the display has gone away\n", stderr);
    std::_Exit(EXIT_FAILURE);
}

}  // namespace

void survivePipeAndHangUp() {
    std::signal(SIGPIPE, SIG_IGN);
    const auto before = std::signal(SIGHUP, [](int) { std::raise(SIGTERM); });
    if (before == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // as under nohup
}

DisplayWatch::DisplayWatch(Callback<void()> lastWords) : lastWords_(std::move(lastWords)) {
    using Handler = int (*)(void*);
    currentLastWords = &lastWords_;
    watchingThread = std::this_thread::get_id();
    const Handle<void, SDL_UnloadObject> xlib(SDL_LoadObject("libX11.so.6"));
    if (!xlib) return;
    const auto setHandler = reinterpret_cast<Handler (*)(Handler)>(SDL_LoadFunction(xlib.get(), "XSetIOErrorHandler"));
    setHandler(onDisplayLost);
}

DisplayWatch::~DisplayWatch() {
    currentLastWords = nullptr;
}

bool DisplayWatch::isDisplayLost() {
    return displayIsLost;
}

}  // namespace engine
