#pragma once

#include <string_view>

#include "engine/core/synth.hpp"

namespace common {

inline constexpr int kLoudest = 10;

/// `volume` is from 0 to kLoudest.
void playAtVolume(engine::Speaker& speaker, std::span<const engine::Note> sound, int volume);

/// In eighth notes and bars of four beats. Letters count semitones up from the A below middle C; a dot is a rest.
struct Tune {
    std::string_view melody;
    std::string_view roots;  ///< of each bar, two octaves lower
    float secondsInABeat = 0.5F;

    int beats() const { return static_cast<int>(melody.size()) / 2; }
    /// It goes round and round.
    std::vector<engine::Note> notesOf(int beat) const;
};

}  // namespace common
