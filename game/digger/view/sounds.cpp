#include "game/digger/view/sounds.hpp"

#include <cmath>
#include <utility>

#include "engine/core/fixed_step.hpp"

namespace digger {
namespace {

using engine::Note;
using enum engine::Timbre;

constexpr std::array kDiamondSound{Note{Bell, 0, 0.12F, 1319, 0, 0.2F}, Note{Bell, 0.05F, 0.3F, 1760, 0, 0.18F}};
constexpr std::array kStoneSound{Note{Noise, 0, 0.16F, 1500, 300, 0.8F}, Note{Bell, 0, 0.1F, 130, 70, 0.35F}};
constexpr std::array kLastStoneSound{Note{Noise, 0, 0.16F, 1500, 300, 0.8F}, Note{Bell, 0.08F, 0.2F, 622, 0, 0.35F},
                                     Note{Bell, 0.24F, 0.35F, 440, 0, 0.35F}};
constexpr std::array kGiftSound{Note{Bell, 0, 0.15F, 659, 0, 0.22F}, Note{Bell, 0.06F, 0.15F, 880, 0, 0.22F},
                                Note{Bell, 0.12F, 0.15F, 1047, 0, 0.22F}, Note{Bell, 0.18F, 0.45F, 1319, 0, 0.22F}};
constexpr std::array kCrashSound{Note{Noise, 0, 0.5F, 2000, 100, 1}, Note{Bell, 0, 0.9F, 440, 55, 0.45F}};
constexpr std::array kClearedSound{Note{Bell, 0, 0.25F, 440, 0, 0.25F},     Note{Bell, 0.12F, 0.25F, 554, 0, 0.25F},
                                   Note{Bell, 0.24F, 0.25F, 659, 0, 0.25F}, Note{Bell, 0.4F, 1.2F, 880, 0, 0.25F},
                                   Note{Bell, 0.4F, 1.2F, 554, 0, 0.15F},   Note{Bell, 0.4F, 1.2F, 220, 0, 0.2F}};
constexpr std::array kGoSound{Note{Bell, 0, 0.2F, 440, 880, 0.2F}};
constexpr std::array kTickSound{Note{Bell, 0, 0.07F, 1175, 0, 0.3F}};

constexpr int kStepsPerBeat = 26;
constexpr int kTickingSeconds = 10;

/// The tune, in eighth notes and bars. Letters count semitones up from the A below middle C; a dot is a rest.
constexpr std::string_view kMelody =
    "m.h.mop."
    "o.m.h..."
    "i.m.p.rp"
    "o.k.o..."
    "m.h.mop."
    "r.p.t..."
    "u.t.r.po"
    "l.o.h..."
    "t.tr.p.r"
    "t.y.t..."
    "r.rp.o.p"
    "r.w.r..."
    "p.po.m.o"
    "p.u.t.r."
    "t.o.l.o."
    "m...a...";
/// The root of each bar, two octaves lower.
constexpr std::string_view kRoots = "mmikmpfhmmkkifhm";
static_assert(kMelody.size() == 8 * kRoots.size());

float pitchOf(char letter) {
    return 220 * std::exp2(static_cast<float>(letter - 'a') / 12);
}

std::span<const Note> soundOf(const Bite& bite, const Stage& stage) {
    if (bite.tile.hasGift()) return kGiftSound;
    if (bite.tile.item == Item::Diamond) return kDiamondSound;
    if (stage.stonesLeft() == 0) return kLastStoneSound;
    return kStoneSound;
}

}  // namespace

void Sounds::play(std::span<const Note> sound, int volume) {
    if (volume == 0) return;
    const float share = static_cast<float>(volume) / Settings::kLoudest;
    std::vector<Note> notes(sound.begin(), sound.end());
    for (Note& note : notes) note.volume *= share * std::sqrt(share);  // nearer to how loudness is heard
    speaker_.play(notes);
}

/// One beat at a time, so that the music stops with the game.
void Sounds::playBeat(int beat) {
    constexpr float kEighth = 0.5F * kStepsPerBeat / engine::FixedStep::kStepsPerSecond;
    const std::size_t first = static_cast<std::size_t>(beat) * 2 % kMelody.size();
    const float root = pitchOf(kRoots[first / 8]) / 4;
    std::vector<Note> notes{{Bell, 0, 0.4F, beat % 2 == 0 ? root : root * 1.5F, 0, 0.4F},
                            {Bell, kEighth, 0.15F, root * 2, 0, 0.15F},
                            {Noise, kEighth, 0.04F, 6000, 0, 0.08F}};
    for (const int half : {0, 1}) {
        if (const char letter = kMelody[first + half]; letter != '.')
            notes.push_back({Bell, kEighth * static_cast<float>(half), 0.5F, pitchOf(letter), 0, 0.22F});
    }
    play(notes, settings_.music);
}

void Sounds::onStep(const Game& game, Phase before, const std::optional<Bite>& bite) {
    if (bite) play(soundOf(*bite, game.stage()), settings_.effects);
    if (before == Phase::Ready && game.phase() == Phase::Playing) play(kGoSound, settings_.effects);
    if (before != Phase::Playing) return;
    if (game.stage().outcome() == Outcome::Cleared) return play(kClearedSound, settings_.effects);
    if (game.phase() != Phase::Playing) return play(kCrashSound, settings_.effects);

    const auto seconds = game.stage().secondsLeft();
    const bool ticked = seconds != seconds_;
    seconds_ = seconds;
    if (ticked && seconds && *seconds <= kTickingSeconds) play(kTickSound, settings_.effects);
    if (musicSteps_ % kStepsPerBeat == 0) playBeat(musicSteps_ / kStepsPerBeat);
    musicSteps_ = (musicSteps_ + 1) % (kStepsPerBeat * static_cast<int>(kMelody.size()) / 2);
}

void Sounds::sampleEffect() {
    play(kDiamondSound, settings_.effects);
}

void Sounds::sampleMusic() {
    playBeat(2);
}

}  // namespace digger
