#pragma once

#include "engine/core/synth.hpp"
#include "game/digger/profile/profile.hpp"

namespace digger {

/// Digger's music and sound effects, at the volumes in the settings. Both references must outlive it.
class Sounds {
public:
    Sounds(engine::Speaker& speaker, const Settings& settings) : speaker_(speaker), settings_(settings) {}

    /// After each step of the game. `before` is the phase that the step began in.
    void onStep(const Game& game, Phase before, const std::optional<Bite>& bite);
    void sampleEffect();
    void sampleMusic();

private:
    void play(std::span<const engine::Note> sound, int volume);
    void playBeat(int beat);

    engine::Speaker& speaker_;
    const Settings& settings_;
    int musicSteps_ = 0;
    std::optional<int> seconds_;
};

}  // namespace digger
