#include "engine/audio.hpp"

#include <SDL.h>

#include "engine/core/strings.hpp"

namespace engine {
namespace {

/// Longer than any sound.
constexpr std::chrono::seconds kLinger{3};

class AudioDevice {
public:
    AudioDevice(SDL_AudioCallback callback, void* data) : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        const SDL_AudioSpec wanted{.freq = Synth::kRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = 512,
                                   .callback = callback,
                                   .userdata = data};
        if (started_) id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (isOpen()) SDL_PauseAudioDevice(id_, 0);
    }
    ~AudioDevice() {
        if (isOpen()) SDL_CloseAudioDevice(id_);
        if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    bool isOpen() const { return id_ != 0; }

private:
    bool started_;
    SDL_AudioDeviceID id_ = 0;
};

}  // namespace

Audio::~Audio() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Audio::play(std::span<const Note> sound) {
    {
        const std::lock_guard lock(mutex_);
        synth_.add(sound);
        wanted_ = true;
    }
    if (!thread_.joinable()) thread_ = std::thread(&Audio::tendDevice, this);
    changed_.notify_one();
}

void Audio::fill(void* self, std::uint8_t* bytes, int length) {
    auto& audio = *static_cast<Audio*>(self);
    const std::lock_guard lock(audio.mutex_);
    audio.synth_.render({reinterpret_cast<float*>(bytes), length / sizeof(float)});
}

void Audio::tendDevice() {
    const auto called = [this] { return wanted_ || stopping_; };
    while (true) {
        {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, called);
            if (stopping_) return;
        }
        const AudioDevice device(fill, this);
        if (!device.isOpen()) {
            log_(concat("audio: none: ", SDL_GetError()));
            return;
        }
        log_(concat("audio: ", SDL_GetCurrentAudioDriver()));
        std::unique_lock lock(mutex_);  // released before the device closes, which waits for fill()
        while (changed_.wait_for(lock, kLinger, called) && !stopping_) wanted_ = false;
    }
}

}  // namespace engine
