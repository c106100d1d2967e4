#pragma once

#include "engine/core/synth.hpp"
#include "engine/core/time.hpp"
#include "game/village/view/show.hpp"

namespace village {

/// Village War's music and sound effects, at the volumes in the settings. Both references must outlive it.
class Sounds {
public:
    Sounds(engine::Speaker& speaker, const Settings& settings) : speaker_(speaker), settings_(settings) {}

    void onOrder(const Order& order);
    /// After each step of it.
    void onShow(const Show& show);
    /// A human's turn begins, or the game is over.
    void onTurn(const World& world);
    void sampleEffect();
    void sampleMusic();

    /// The music goes on for a while after each input, so that a game that is left alone falls silent, and sleeps.
    void onInput(engine::Instant now);
    void update(engine::Instant now);
    std::optional<engine::Instant> nextBeat() const { return nextBeat_; }
    void stopMusic() { nextBeat_.reset(); }

private:
    void play(std::span<const engine::Note> sound);

    engine::Speaker& speaker_;
    const Settings& settings_;
    int beat_ = 0;
    std::optional<engine::Instant> nextBeat_;
    engine::Instant lastInput_;
};

}  // namespace village
