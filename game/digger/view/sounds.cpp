#include "game/digger/view/sounds.hpp"

#include <cmath>
#include <utility>

#include "engine/core/fixed_step.hpp"
#include "game/common/music.hpp"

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
constexpr std::string_view kRoots = "mmikmpfhmmkkifhm";
static_assert(kMelody.size() == 8 * kRoots.size());

constexpr common::Tune kTune{kMelody, kRoots, 1.F * kStepsPerBeat / engine::FixedStep::kStepsPerSecond};

std::span<const Note> soundOf(const Bite& bite, const Stage& stage) {
    if (bite.tile.hasGift() || bite.monsters > 0) return kGiftSound;
    if (bite.tile.item == Item::Diamond) return kDiamondSound;
    if (stage.stonesLeft() == 0) return kLastStoneSound;
    return kStoneSound;
}

}  // namespace

void Sounds::play(std::span<const Note> sound, int volume) {
    common::playAtVolume(speaker_, sound, volume);
}

/// One beat at a time, so that the music stops with the game.
void Sounds::playBeat(int beat) {
    play(kTune.notesOf(beat), settings_.music);
}

void Sounds::onStep(const Game& game, Phase before, const std::optional<Bite>& bite) {
    if (bite) play(soundOf(*bite, game.stage()), settings_.effects);
    if (before != Phase::Playing) return;
    if (game.stepsInPhase() == 1) play(kGoSound, settings_.effects);
    if (game.stage().outcome() == Outcome::Cleared) return play(kClearedSound, settings_.effects);
    if (game.phase() != Phase::Playing) return play(kCrashSound, settings_.effects);

    const auto seconds = game.stage().secondsLeft();
    const bool ticked = seconds != seconds_;
    seconds_ = seconds;
    if (ticked && seconds && *seconds <= kTickingSeconds) play(kTickSound, settings_.effects);
    if (musicSteps_ % kStepsPerBeat == 0) playBeat(musicSteps_ / kStepsPerBeat);
    musicSteps_ = (musicSteps_ + 1) % (kStepsPerBeat * kTune.beats());
}

void Sounds::sampleEffect() {
    play(kDiamondSound, settings_.effects);
}

void Sounds::sampleMusic() {
    playBeat(2);
}

}  // namespace digger
