#include "game/minesweeper/profile/session.hpp"

#include <utility>

#include "game/common/program.hpp"

namespace mines {
namespace {

using namespace std::chrono_literals;

/// A burst of clicks is saved this often.
constexpr engine::Duration kSaveInterval = 200ms;
/// Less than a second, so that each tick of the clock can carry it.
constexpr engine::Duration kClockInterval = 700ms;

}  // namespace

Session::Session(const Launch& launch, Profile& profile, engine::Log log)
    : settings_(launch.settings),
      seedMayRecur_(launch.seed.has_value()),
      seed_(launch.seed ? *launch.seed : common::freshSeed()),
      profile_(profile),
      log_(std::move(log)),
      current_(deal(seed_)) {
    const auto saved = launch.resume ? profile_.loadGame() : std::nullopt;
    begin(saved.value_or(current_));
    if (!saved) return;
    seedMayRecur_ = true;
    log_("game: restored");
}

Attempt Session::deal(Seed seed) const {
    return {common::freshSeed(), Game(Board({settings_.board, settings_.rules, seed}))};
}

void Session::begin(Attempt attempt) {
    current_ = std::move(attempt);
    ++revision_;
    choice_ = {settings_.board, settings_.rules.start};
    result_.reset();
    if (board().isOver()) result_ = {recordOf(current_)};
    const auto& [spec, rules, seed] = board().setup();
    log_(
        engine::concat("setup: board=", notationOf(spec), " start=", nameOf(kStartNames, rules.start), " seed=", seed));
}

void Session::change(const Settings& settings) {
    const Settings before = std::exchange(settings_, settings);
    profile_.changeSettings(before, settings_);
    if (before.rules != settings_.rules && board().isUntouched() && !board().field()) {
        begin(deal(board().setup().seed));
    }
}

void Session::replace(Attempt next, engine::Instant now) {
    pause(now);
    // An untouched game isn't worth going back to: pressing R twice must not lose the one before.
    if (!game().moves().empty()) {
        previous_ = std::move(current_);
        previousChoice_ = choice_;
    }
    begin(std::move(next));
    unsaved_ = true;
}

void Session::restart(engine::Instant now) {
    replace(deal(++seed_), now);
}

void Session::retry(engine::Instant now) {
    replace({common::freshSeed(), game().retried(), board().field().has_value()}, now);
}

std::span<const Cell> Session::play(const Gesture& gesture, engine::Instant now) {
    const Phase before = board().phase();
    const auto changed = current_.game.play(gesture, now);
    if (changed.empty()) return changed;
    ++revision_;
    unsaved_ = true;
    const bool started = before == Phase::Ready && board().phase() != Phase::Ready;
    if (started) log_("game: started");
    // What a retry shows of the board is known if the earlier game is brought back.
    if (started && previous_ && previous_->game.board().field() == board().field()) previous_->practice = true;
    if (board().isOver()) {
        finish(now);
    } else if (started && seedMayRecur_) {
        profile_.record(recordOf(current_));
    }
    return changed;
}

void Session::finish(engine::Instant now) {
    result_ = {recordOf(current_)};
    if (!std::exchange(current_.recorded, true)) {
        profile_.record(result_->record, [this, record = result_->record](Standing standing) {
            if (result_ && result_->record == record) result_->standing = standing;
        });
    }
    saveNow(now);
    log_(board().phase() == Phase::Won ? "game: won" : "game: lost");
}

void Session::undo(engine::Instant now) {
    if (!canUndo()) return;
    unsaved_ = true;
    if (!game().moves().empty()) {
        current_.game.undo(now);
        ++revision_;
        current_.practice = true;
        result_.reset();
        return;
    }

    // If it was a change of level that restarted the game, that is taken back too.
    const Settings before = settings_;
    settings_.board = previousChoice_.board;
    settings_.rules.start = previousChoice_.start;
    if (settings_ != before) profile_.changeSettings(before, settings_);
    begin(*std::exchange(previous_, std::nullopt));
}

void Session::markAsPractice() {
    unsaved_ = unsaved_ || !current_.practice;
    current_.practice = true;
}

void Session::pause(engine::Instant now) {
    unsaved_ = unsaved_ || game().clock().isRunning();
    current_.game.pause(now);
}

std::optional<engine::Instant> Session::saveDue() const {
    if (!unsaved_) return std::nullopt;
    return lastSave_ ? *lastSave_ + kSaveInterval : engine::Instant{};
}

void Session::autosave(engine::Instant now) {
    if (const auto due = saveDue()) {
        if (now >= *due) saveNow(now);
    } else if (game().clock().isRunning() && (!lastSave_ || now - *lastSave_ >= kClockInterval)) {
        // The player is thinking. A whole save would wake the CPU several more times each second.
        profile_.saveClock(current_.id, game().clock().elapsed(now));
        lastSave_ = now;
    }
}

void Session::saveNow(engine::Instant now) {
    unsaved_ = false;
    lastSave_ = now;
    if (game().moves().empty() && previous_ && !previous_->game.board().isOver()) {
        return profile_.saveGame(previous_);  // until the new game has a move, the restart may have been an accident
    }
    if (board().isOver() || board().isUntouched()) return profile_.saveGame(std::nullopt);
    Attempt snapshot = current_;
    snapshot.game.pause(now);
    profile_.saveGame(std::move(snapshot));
}

}  // namespace mines
