#include "game/common/music.hpp"

#include <cmath>

namespace common {
namespace {

float pitchOf(char letter) {
    return 220 * std::exp2(static_cast<float>(letter - 'a') / 12);
}

}  // namespace

void playAtVolume(engine::Speaker& speaker, std::span<const engine::Note> sound, int volume) {
    if (volume == 0) return;
    const float share = static_cast<float>(volume) / kLoudest;
    std::vector<engine::Note> notes(sound.begin(), sound.end());
    for (engine::Note& note : notes) note.volume *= share * std::sqrt(share);  // nearer to how loudness is heard
    speaker.play(notes);
}

std::vector<engine::Note> Tune::notesOf(int beat) const {
    using enum engine::Timbre;
    const float eighth = secondsInABeat / 2;
    const std::size_t first = static_cast<std::size_t>(beat) * 2 % melody.size();
    const float root = pitchOf(roots[first / 8]) / 4;
    std::vector<engine::Note> notes{{Bell, 0, 1.85F * eighth, beat % 2 == 0 ? root : root * 1.5F, 0, 0.4F},
                                    {Bell, eighth, 0.15F, root * 2, 0, 0.15F},
                                    {Noise, eighth, 0.04F, 6000, 0, 0.08F}};
    for (const int half : {0, 1}) {
        if (const char letter = melody[first + half]; letter != '.')
            notes.push_back({Bell, eighth * static_cast<float>(half), 2.3F * eighth, pitchOf(letter), 0, 0.22F});
    }
    return notes;
}

}  // namespace common
