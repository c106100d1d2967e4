#pragma once

#include "engine/core/callback.hpp"

// The ways in which a program is ended from outside, made such that it can save first.
namespace engine {

/// Makes a closed terminal end the program as SIGTERM does, which SDL turns into a request to quit, and makes a closed
/// pipe on stderr harmless. Call it before SDL starts.
void survivePipeAndHangUp();

/// While it lives, a lost connection to the X server runs `lastWords` on this thread, and then ends the process. Xlib
/// allows no other way on. (Under Wayland, SDL reports the loss as a request to quit.)
class DisplayWatch {
public:
    explicit DisplayWatch(Callback<void()> lastWords);
    ~DisplayWatch();
    DisplayWatch(const DisplayWatch&) = delete;
    DisplayWatch& operator=(const DisplayWatch&) = delete;

    /// Once it is, nobody may talk to the server. Any thread may ask.
    static bool isDisplayLost();

private:
    Callback<void()> lastWords_;
};

}  // namespace engine
