#pragma once

#include <SDL.h>

#include <map>

#include "engine/core/log.hpp"
#include "engine/core/time.hpp"
#include "engine/graphics/sdl.hpp"
#include "engine/linux/pad_watch.hpp"
#include "engine/linux/x11.hpp"
#include "engine/window/screen_saver.hpp"
#include "engine/window/window_options.hpp"

namespace engine {

class InputDevices;

/// Whether SDL can sleep until an event comes. On KMSDRM it can't, and would look every millisecond.
enum class Waiting { Sleeps, Polls };

/// SDL's event queue, and the gamepads that feed it. What has to be polled is polled as seldom as play allows.
class EventQueue {
public:
    EventQueue(Waiting waiting, Gamepads gamepads, Log log);
    ~EventQueue();
    EventQueue(const EventQueue&) = delete;
    EventQueue& operator=(const EventQueue&) = delete;

    /// The next event; nothing once `deadline` has passed without one.
    std::optional<SDL_Event> next(std::optional<Instant> deadline);
    /// When the event that next() gave last really happened. See EventClock.
    Instant lastTime() const { return lastEvent_; }

    /// How long the queue may go unwatched, when the last event was `quiet` ago. Nothing means for ever.
    std::optional<Millis> longestNap(Duration quiet) const;

private:
    std::optional<SDL_Event> takeWaiting();
    std::optional<SDL_Event> nap(std::optional<Millis> length);
    void startPads();
    void notePad(const SDL_Event& event);

    Waiting waiting_;
    Log log_;
    std::optional<PadWatch> padWatch_;  ///< until SDL takes over
    bool watchesPads_ = false;
    std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> pads_;
    ScreenSaver screenSaver_;
    EventClock clock_;
    std::optional<X11Times> x11Times_;
    std::unique_ptr<InputDevices> consoleDevices_;
    Instant fetched_;  ///< when SDL last filled its queue
    Instant lastEvent_;
};

}  // namespace engine
