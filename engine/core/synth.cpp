#include "engine/core/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace engine {
namespace {

constexpr int kMostVoices = 32;
constexpr float kAttack = 0.002F;  // seconds; any faster clicks

}  // namespace

void Synth::add(std::span<const Note> sound) {
    for (const Note& note : sound) voices_.push_back({note});
    if (voices_.size() > kMostVoices) voices_.erase(voices_.begin(), voices_.end() - kMostVoices);
}

float Synth::next(Voice& voice) {
    const Note& note = voice.note;
    const float time = static_cast<float>(voice.sample++) / kRate - note.start;
    if (time < 0 || time >= note.length) return 0;
    const float left = 1 - time / note.length;
    const float loudness = note.volume * std::min(1.F, time / kAttack) * left * left * left;
    const float pitch = note.endPitch > 0 ? std::lerp(note.endPitch, note.pitch, left) : note.pitch;
    constexpr float kTurn = 2 * std::numbers::pi_v<float>;
    if (note.timbre == Timbre::Noise) {
        const auto hiss = static_cast<float>(2 * noise_.fraction() - 1);
        voice.state = std::lerp(voice.state, hiss, std::min(1.F, kTurn * pitch / kRate));
        return loudness * voice.state;
    }
    voice.state = std::fmod(voice.state + kTurn * pitch / kRate, kTurn);
    return loudness * (std::sin(voice.state) + 0.3F * left * std::sin(2 * voice.state));
}

void Synth::render(std::span<float> samples) {
    for (float& sample : samples) {
        float mix = 0;
        for (Voice& voice : voices_) mix += next(voice);
        sample = std::tanh(mix);
    }
    std::erase_if(voices_, [](const Voice& voice) {
        return static_cast<float>(voice.sample) / kRate >= voice.note.start + voice.note.length;
    });
}

}  // namespace engine
