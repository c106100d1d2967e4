#include "game/minesweeper/replay/replay_player.hpp"

#include <algorithm>

namespace mines {

using engine::Millis;

namespace {

/// The first of `items` that is later than `time`.
template <class Timed>
auto firstAfter(const std::vector<Timed>& items, Millis time) {
    return std::partition_point(items.begin(), items.end(), [&](const Timed& item) { return item.at <= time; });
}

}  // namespace

Millis ReplayPlayer::length() const {
    const auto& steps = replay_.log.steps;
    return std::max(replay_.duration, steps.empty() ? Millis{} : steps.back().at);
}

void ReplayPlayer::play(engine::Instant now) {
    if (playback_.atEnd() && time() >= length()) stopAfter(0);
    lastRun_ = now;
}

void ReplayPlayer::run(engine::Instant now) {
    if (!lastRun_) return;
    seek(time_ + std::chrono::duration_cast<engine::Duration>((now - *lastRun_) * speed()));
    lastRun_ = now;
    if (time() >= length()) pause();
}

void ReplayPlayer::changeSpeed(int notches) {
    speed_ = std::clamp(speed_ + notches, 0, static_cast<int>(kSpeeds.size()) - 1);
}

void ReplayPlayer::seek(engine::Duration time) {
    time_ = std::clamp<engine::Duration>(time, {}, length());
    const auto& steps = replay_.log.steps;
    playback_.seek(static_cast<int>(firstAfter(steps, this->time()) - steps.begin()));
}

void ReplayPlayer::stopAfter(int steps) {
    pause();
    playback_.seek(std::max(0, steps));
    time_ = playback_.played() == 0 ? Millis{} : replay_.log.steps[playback_.played() - 1].at;
}

void ReplayPlayer::stopBefore(int step) {
    stopAfter(step);
    if (!playback_.atEnd()) time_ = playback_.nextStep().at;
}

std::vector<PointerSample> trailOf(const PointerPath& path, Millis time, Millis span) {
    // A pointer at rest leaves no samples, so of a long gap only the end is movement.
    constexpr Millis kLongestMove{80};
    const auto next = firstAfter(path, time);
    if (next == path.begin()) return {};
    std::vector<PointerSample> trail(firstAfter(path, time - span), next);
    PointerSample tip{time, std::prev(next)->place};
    if (next != path.end()) {
        const Millis start = std::max(std::prev(next)->at, next->at - kLongestMove);
        const double part = std::max(0.0, 1.0 * (time - start) / (next->at - start));
        const engine::Point way = next->place - tip.place;
        tip.place = tip.place + engine::Point{static_cast<int>(way.x * part), static_cast<int>(way.y * part)};
    }
    trail.push_back(tip);
    return trail;
}

}  // namespace mines
