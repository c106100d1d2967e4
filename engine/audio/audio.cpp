#include "engine/audio/audio.hpp"

#include <SDL.h>

#include "engine/core/strings.hpp"
#include "engine/core/time.hpp"

namespace engine {
namespace {

/// Longer than any sound.
constexpr std::chrono::seconds kLinger{3};
/// After a failure the device is tried again ever more rarely: the sound server may only be late, or there may be none.
constexpr Millis kFirstRetry{250};
constexpr Millis kRarestRetry{30'000};

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// Without a sound card ALSA prints a dozen lines at each try. The log has SDL's one instead.
void quietenAlsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    static void* const kLibrary = SDL_LoadObject("libasound.so.2");  // never unloaded, or it would forget
    void* setHandler = kLibrary != nullptr ? SDL_LoadFunction(kLibrary, "snd_lib_error_set_handler") : nullptr;
    if (setHandler != nullptr) reinterpret_cast<int (*)(Handler)>(setHandler)(ignoreAlsaError);
}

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

bool Audio::playUntilSilent() {
    quietenAlsa();
    const AudioDevice device(fill, this);
    log_(device.isOpen() ? concat("audio: ", SDL_GetCurrentAudioDriver()) : concat("audio: none: ", SDL_GetError()));
    if (!device.isOpen()) return false;
    std::unique_lock lock(mutex_);  // released before the device closes, which waits for fill()
    while (changed_.wait_for(lock, kLinger, [this] { return wanted_ || stopping_; }) && !stopping_) wanted_ = false;
    return true;
}

void Audio::tendDevice() {
    Millis retry = kFirstRetry;
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return wanted_ || stopping_; });
        if (stopping_) return SDL_TLSCleanup();  // SDL keeps its last error for each thread
        lock.unlock();
        const bool played = playUntilSilent();
        lock.lock();
        if (played) {
            retry = kFirstRetry;
            continue;
        }
        changed_.wait_for(lock, retry, [this] { return stopping_; });
        retry = std::min(2 * retry, kRarestRetry);
        synth_ = {};  // what couldn't be heard in its time is dropped
        wanted_ = false;
    }
}

}  // namespace engine
