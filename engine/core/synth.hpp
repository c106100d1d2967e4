#pragma once

#include <span>
#include <vector>

#include "engine/core/random.hpp"

namespace engine {

enum class Timbre { Bell, Noise };

/// A sound is a few of these. Each strikes at once and dies away.
struct Note {
    Timbre timbre = Timbre::Bell;
    float start = 0;     ///< seconds
    float length = 0;    ///< seconds
    float pitch = 440;   ///< Hz; for noise, roughly the highest frequency in it
    float endPitch = 0;  ///< to slide to; 0 to stay
    float volume = 0.3F;
};

/// Somewhere to play sounds.
class Speaker {
public:
    virtual ~Speaker() = default;
    /// Never blocks, and never fails.
    virtual void play(std::span<const Note> sound) = 0;
};

/// Makes samples from notes.
class Synth {
public:
    static constexpr int kRate = 44100;

    /// Past a few dozen notes at once, the oldest are dropped.
    void add(std::span<const Note> sound);
    /// Fills `samples` with the next of the mix, within -1 to 1.
    void render(std::span<float> samples);

private:
    struct Voice {
        Note note;
        int sample = 0;
        float state = 0;  ///< a bell's phase, or the noise filter's level
    };

    float next(Voice& voice);

    std::vector<Voice> voices_;
    Random noise_{0};
};

}  // namespace engine
