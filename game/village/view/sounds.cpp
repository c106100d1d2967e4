#include "game/village/view/sounds.hpp"

#include "game/common/music.hpp"

namespace village {
namespace {

using engine::Note;
using enum engine::Timbre;

constexpr std::array kHammer{Note{Noise, 0, 0.05F, 2500, 600, 0.6F}, Note{Bell, 0, 0.08F, 260, 180, 0.3F},
                             Note{Noise, 0.13F, 0.05F, 2500, 600, 0.6F}, Note{Bell, 0.13F, 0.1F, 290, 190, 0.3F}};
constexpr std::array kCoins{Note{Bell, 0, 0.1F, 1976, 0, 0.14F}, Note{Bell, 0.06F, 0.2F, 2637, 0, 0.12F}};
constexpr std::array kHorn{Note{Bell, 0, 0.25F, 294, 0, 0.3F}, Note{Bell, 0.18F, 0.6F, 440, 0, 0.3F}};
constexpr std::array kFootsteps{Note{Noise, 0, 0.08F, 500, 150, 0.5F}, Note{Noise, 0.2F, 0.08F, 400, 150, 0.4F},
                                Note{Noise, 0.4F, 0.08F, 500, 150, 0.5F}};
constexpr std::array kFarBlows{Note{Noise, 0, 0.12F, 1800, 400, 0.3F}, Note{Bell, 0.02F, 0.12F, 1568, 0, 0.07F}};
constexpr std::array kBlows{Note{Noise, 0, 1.1F, 900, 200, 0.6F},    Note{Bell, 0, 0.15F, 1865, 0, 0.2F},
                            Note{Noise, 0.2F, 0.08F, 6000, 0, 0.5F}, Note{Bell, 0.33F, 0.15F, 2349, 0, 0.16F},
                            Note{Noise, 0.5F, 0.08F, 5000, 0, 0.5F}, Note{Bell, 0.62F, 0.2F, 1661, 0, 0.2F},
                            Note{Noise, 0.85F, 0.1F, 6000, 0, 0.5F}};
constexpr std::array kCheer{Note{Bell, 0, 0.2F, 587, 0, 0.25F}, Note{Bell, 0.12F, 0.2F, 740, 0, 0.25F},
                            Note{Bell, 0.24F, 0.7F, 880, 0, 0.25F}};
constexpr std::array kGroan{Note{Bell, 0, 0.35F, 294, 0, 0.3F}, Note{Bell, 0.22F, 0.9F, 208, 196, 0.35F}};
constexpr std::array kCollapse{Note{Noise, 0, 1.2F, 1200, 60, 1}, Note{Bell, 0, 1.2F, 110, 45, 0.5F}};
constexpr std::array kAlarm{Note{Bell, 0, 0.4F, 988, 0, 0.2F}, Note{Bell, 0.25F, 0.6F, 988, 0, 0.2F}};
constexpr std::array kFanfare{Note{Bell, 0, 0.2F, 440, 0, 0.3F},     Note{Bell, 0.16F, 0.2F, 440, 0, 0.3F},
                              Note{Bell, 0.32F, 0.4F, 587, 0, 0.3F}, Note{Bell, 0.64F, 0.3F, 740, 0, 0.3F},
                              Note{Bell, 0.9F, 1.8F, 880, 0, 0.25F}, Note{Bell, 0.9F, 1.8F, 587, 0, 0.2F},
                              Note{Bell, 0.9F, 1.8F, 147, 0, 0.3F}};
constexpr std::array kLament{Note{Bell, 0, 0.7F, 440, 0, 0.3F}, Note{Bell, 0.5F, 0.7F, 349, 0, 0.3F},
                             Note{Bell, 1, 2, 294, 0, 0.3F}, Note{Bell, 1, 2, 147, 0, 0.3F}};

constexpr std::string_view kMelody =
    "f...m..."
    "k.ikm..."
    "p...o.k."
    "m......."
    "f...m..."
    "k.mpr..."
    "p.m.k.h."
    "f......."
    "r...p.m."
    "p...k..."
    "n.m.k.i."
    "m......."
    "r...u.t."
    "p...r..."
    "m.k.i.h."
    "f.......";
constexpr std::string_view kRoots = "ffdafidffinafiaf";
static_assert(kMelody.size() == 8 * kRoots.size());

constexpr std::chrono::milliseconds kBeat{640};
constexpr common::Tune kTune{kMelody, kRoots, std::chrono::duration<float>(kBeat).count()};
constexpr std::chrono::seconds kMusicLingers{60};

}  // namespace

void Sounds::play(std::span<const Note> sound) {
    common::playAtVolume(speaker_, sound, settings_.effects);
}

void Sounds::onOrder(const Order& order) {
    if (std::holds_alternative<EndTurn>(order) || std::holds_alternative<Surrender>(order)) return;
    if (std::holds_alternative<Send>(order) || std::holds_alternative<Recall>(order)) return play(kHorn);
    if (std::holds_alternative<Train>(order) || std::holds_alternative<Trade>(order) ||
        std::holds_alternative<KeepTraining>(order))
        return play(kCoins);
    play(kHammer);
}

void Sounds::onShow(const Show& show) {
    if (!show.isOn()) return;
    const Act& act = show.act();
    if (act.kind != Act::Kind::Battle) {
        if (show.hasJustReached(0.01F))
            play(act.kind == Act::Kind::March ? std::span<const Note>(kFootsteps) : kFarBlows);
        return;
    }
    if (show.hasJustReached(0.01F)) play(kHorn);
    if (show.hasJustReached(Show::kMeeting)) play(kBlows);
    if (!show.hasJustReached(Show::kDecision)) return;
    if (act.news.what == Happening::Destroyed) return play(kCollapse);
    const bool humanAttacks = act.stage.villages[act.news.actor].owner.mind == Mind::Human;
    play(humanAttacks == act.news.battle.isWon() ? std::span<const Note>(kCheer) : kGroan);
}

void Sounds::onTurn(const World& world) {
    if (isFinished(world)) return play(hasHumanWinner(world) ? std::span<const Note>(kFanfare) : kLament);
    if (std::ranges::any_of(world.armies,
                            [&](const Army& army) { return army.target == world.current && army.leg == Leg::Outward; }))
        play(kAlarm);
}

void Sounds::sampleEffect() {
    play(kHorn);
}

void Sounds::sampleMusic() {
    common::playAtVolume(speaker_, kTune.notesOf(0), settings_.music);
}

void Sounds::onInput(engine::Instant now) {
    lastInput_ = now;
    if (!nextBeat_ && settings_.music > 0) nextBeat_ = now;
}

void Sounds::update(engine::Instant now) {
    if (settings_.music == 0 || now - lastInput_ > kMusicLingers) stopMusic();
    if (!nextBeat_ || now < *nextBeat_) return;
    common::playAtVolume(speaker_, kTune.notesOf(beat_), settings_.music);
    beat_ = (beat_ + 1) % kTune.beats();
    nextBeat_ = (now - *nextBeat_ < kBeat / 2 ? *nextBeat_ : now) + kBeat;
}

}  // namespace village
