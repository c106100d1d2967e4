#include "game/minesweeper/profile/session.hpp"

#include <utility>

#include "game/common/program.hpp"
#include "game/minesweeper/replay/playback.hpp"

namespace mines {
namespace {

using namespace std::chrono_literals;

/// A burst of clicks is saved this often; less often, to spare the disk, as a long game makes the file large.
constexpr engine::Duration kSaveInterval = 200ms;
constexpr engine::Duration kLongestSaveInterval = 1200ms;
constexpr engine::Millis kPointerInterval = 30ms;
/// Well over an hour of ceaseless movement. After that only the clicks are followed.
constexpr std::size_t kMostPointerSamples = 200'000;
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
    if (saved->practice && profile_.hasOtherSaves())
        profile_.notify(
            "This game is practice. An older one is saved too, and comes back at a start after this one has ended.");
}

Attempt Session::deal(Seed seed) const {
    return {common::freshSeed(), Game(Board({settings_.board, settings_.rules, seed}))};
}

void Session::begin(Attempt attempt) {
    current_ = std::move(attempt);
    borrowed_ = false;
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
    if (!game().moves().empty() && !borrowed_) {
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
    noteClick(gesture, now);
    const auto changed = current_.game.play(gesture, now);
    if (changed.empty()) return changed;
    ++revision_;
    unsaved_ = true;
    borrowed_ = false;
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

void Session::noteClick(const Gesture& gesture, engine::Instant now) {
    if (board().isOver()) return;
    auto& steps = current_.tape.steps;
    if (board().isUntouched()) steps.clear();
    if (gesture.clicks.right < 0) {  // it only began this chord
        const auto right =
            std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) { return step.action == Action::Mark; });
        if (right != steps.rend()) right->counts = false;
    }
    const engine::Millis at = game().clock().elapsed(now);
    if (gesture.move) {
        steps.push_back({at, gesture.move->action, gesture.move->cell});
        // Keys, taps and the computer have no pointer of their own.
        const auto& pointer = current_.tape.pointer;
        const engine::Point middle = PointerSample::middleOf(gesture.move->cell);
        if (pointer.empty() || kingDistance(pointer.back().place, middle) > PointerSample::kUnitsPerCell / 2)
            current_.tape.pointer.push_back({at, middle});
    } else if (gesture.clicks.left > 0 || gesture.clicks.right > 0) {
        steps.push_back({at, gesture.clicks.left > 0 ? Action::Open : Action::Mark});
    }
}

void Session::followPointer(engine::Point place, engine::Instant now) {
    auto& pointer = current_.tape.pointer;
    if (!game().clock().isRunning() || pointer.size() >= kMostPointerSamples) return;
    const PointerSample sample{game().clock().elapsed(now), place};
    if (pointer.size() >= 2 && sample.at - pointer[pointer.size() - 2].at < kPointerInterval) pointer.pop_back();
    pointer.push_back(sample);
}

void Session::takeOver(const Replay& replay, int steps, engine::Instant now) {
    Replay own = replay;
    if (replay.format != ReplayFormat::Own) own.setup.seed = common::freshSeed();
    if (replay.format == ReplayFormat::Mbf)
        own.setup.rules = {StartRule::Luck, settings_.rules.flags, settings_.rules.questionMarks};
    Playback playback(own);
    playback.seek(steps);
    if (playback.board().isOver()) playback.seek(playback.played() - 1);
    Attempt next{common::freshSeed(), playback.game(), true, false, std::move(own.tape)};
    next.tape.steps.resize(playback.played());
    const engine::Millis time = next.tape.steps.empty() ? engine::Millis{} : next.tape.steps.back().at;
    std::erase_if(next.tape.pointer, [&](const PointerSample& sample) { return sample.at > time; });
    next.game.pause(engine::Instant{time});
    next.game.advanceClockTo(time);

    pause(now);
    if (const Attempt* unfinished = attemptToSave()) profile_.setGameAside(*unfinished);
    previous_.reset();
    begin(std::move(next));
    borrowed_ = true;
    unsaved_ = true;
}

void Session::finish(engine::Instant now) {
    result_ = {recordOf(current_)};
    if (!std::exchange(current_.recorded, true)) {
        profile_.record(result_->record, [this, record = result_->record](Standing standing) {
            if (result_ && result_->record == record) result_->standing = standing;
        });
        profile_.keepReplay(current_.id, replay());
        result_->kept = true;
    }
    saveNow(now);
    log_(board().phase() == Phase::Won ? "game: won" : "game: lost");
}

void Session::undo(engine::Instant now) {
    if (!canUndo()) return;
    unsaved_ = true;
    if (!game().moves().empty()) {
        // The click still counts, but now as one that did nothing.
        const TimedMove undone = game().moves().back();
        const auto step = std::find_if(current_.tape.steps.rbegin(), current_.tape.steps.rend(), [&](const Step& s) {
            return s.at == undone.at && s.action == undone.move.action && s.cell == undone.move.cell;
        });
        if (step != current_.tape.steps.rend())
            std::for_each(current_.tape.steps.rbegin(), std::next(step), [](Step& later) { later.cell.reset(); });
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
    return lastSave_ ? *lastSave_ + std::min(kLongestSaveInterval,
                                             kSaveInterval * (1 + std::ssize(current_.tape.pointer) / 5000))
                     : engine::Instant{};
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

const Attempt* Session::attemptToSave() const {
    if (borrowed_) return nullptr;
    // Until the new game has a move, the restart may have been an accident.
    const Attempt& attempt = game().moves().empty() && previous_ ? *previous_ : current_;
    return attempt.game.board().isOver() || attempt.game.board().isUntouched() ? nullptr : &attempt;
}

void Session::saveNow(engine::Instant now) {
    unsaved_ = false;
    lastSave_ = now;
    std::optional<Attempt> snapshot;
    if (const Attempt* attempt = attemptToSave()) snapshot.emplace(*attempt).game.pause(now);
    profile_.saveGame(std::move(snapshot));
}

}  // namespace mines
