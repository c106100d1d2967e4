#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/core/log.hpp"
#include "engine/core/synth.hpp"

namespace engine {

/// SDL's sound device. Opening one can take a long time, and an open one wakes the CPU some 90 times a second; so a
/// thread of our own opens it for the first sound, and closes it after a few seconds of silence. Must be destroyed
/// before the window.
class Audio final : public Speaker {
public:
    explicit Audio(Log log) : log_(std::move(log)) {}
    ~Audio() override;
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    void play(std::span<const Note> sound) override;

private:
    static void fill(void* self, std::uint8_t* bytes, int length);
    void tendDevice();
    /// Says whether the device opened.
    bool playUntilSilent();

    Log log_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Synth synth_;
    bool wanted_ = false;  ///< a sound was played since the thread last looked
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace engine
