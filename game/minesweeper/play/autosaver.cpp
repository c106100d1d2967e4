#include "game/minesweeper/play/autosaver.hpp"

#include <utility>

namespace mines {
namespace {

/// A burst of clicks is saved this often.
constexpr engine::Millis kSaveInterval{200};
/// Less than a second, so that each tick of the clock can carry it.
constexpr engine::Millis kClockInterval{700};
/// The path is saved without a move once so much of it is waiting, so that no move has much to write.
constexpr std::size_t kMostUnsavedSamples = 300;

}  // namespace

Autosaver::Autosaver(Profile& profile) : profile_(profile) {}

std::optional<Attempt> Autosaver::restore() {
    auto restored = profile_.loadGame();
    if (!restored) return std::nullopt;
    saved_ = std::move(restored->saved);
    return std::move(restored->attempt);
}

std::optional<engine::Instant> Autosaver::due() const {
    if (!changed_) return std::nullopt;
    return lastSave_ ? *lastSave_ + kSaveInterval : engine::Instant{};
}

void Autosaver::update(const Attempt* attempt, engine::Instant now) {
    if (changed_) {
        if (now >= *due()) saveNow(attempt, now);
        return;
    }
    if (attempt == nullptr || !saved_ || !attempt->game.clock().isRunning()) return;
    if (attempt->path.size() >= saved_->bookmark.samples + kMostUnsavedSamples) {
        saveNow(attempt, now);
    } else if (!lastSave_ || now - *lastSave_ >= kClockInterval) {
        // The player is thinking. Going through the disk's thread would wake the CPU several more times each second.
        saved_->slot->writeClock(attempt->id, attempt->game.clock().elapsed(now));
        lastSave_ = now;
    }
}

void Autosaver::follow(const Attempt* attempt) {
    if (saved_ && (attempt == nullptr || attempt->id != saved_->id)) {
        profile_.discardGame(std::move(*saved_));
        saved_.reset();
    }
    if (attempt != nullptr && !saved_) saved_ = profile_.placeFor(*attempt);
}

void Autosaver::saveNow(const Attempt* attempt, engine::Instant now) {
    changed_ = false;
    lastSave_ = now;
    follow(attempt);
    if (attempt != nullptr) profile_.saveGame(*saved_, *attempt, attempt->game.clock().elapsed(now));
}

void Autosaver::park(const Attempt& attempt, engine::Instant now) {
    saveNow(&attempt, now);
    parked_.emplace(GameKind::of(attempt.game.board().setup()), RestoredGame{attempt, std::move(*saved_)});
    saved_.reset();
}

bool Autosaver::hasParked(const GameKind& kind) const {
    return parked_.contains(kind);
}

std::optional<Attempt> Autosaver::unpark(const GameKind& kind, GameId left) {
    follow(nullptr);
    std::optional<RestoredGame> game;
    if (const auto [first, end] = parked_.equal_range(kind); first != end) {
        auto last = std::prev(end);
        if (last != first && last->second.attempt.id == left) --last;
        game = std::move(parked_.extract(last).mapped());
    } else {
        game = profile_.loadGame(kind);
    }
    if (!game) return std::nullopt;
    saved_ = std::move(game->saved);
    return std::move(game->attempt);
}

void Autosaver::keepFinished(const Attempt& attempt, std::chrono::sys_seconds date) {
    follow(&attempt);
    profile_.keepFinishedGame(std::move(*saved_), attempt, date);
    saved_.reset();
}

}  // namespace mines
