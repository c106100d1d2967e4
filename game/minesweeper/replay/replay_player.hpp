#pragma once

#include "game/minesweeper/replay/playback.hpp"

namespace mines {

/// A replay, which must outlive it, shown at some moment. These are the viewer's transport controls.
class ReplayPlayer {
public:
    static constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    explicit ReplayPlayer(const Replay& replay) : replay_(replay), playback_(replay) {}

    const Playback& playback() const { return playback_; }
    engine::Millis time() const { return std::chrono::duration_cast<engine::Millis>(time_); }
    engine::Millis length() const;
    bool isPlaying() const { return lastRun_.has_value(); }
    double speed() const { return kSpeeds[speed_]; }

    /// At the end, it starts again.
    void play(engine::Instant now);
    void pause() { lastRun_.reset(); }
    /// Moves on by the time since the last call, if it is playing. It pauses at the end.
    void run(engine::Instant now);
    void changeSpeed(int notches);

    /// Plays every step up to `time`.
    void seek(engine::Duration time);
    /// Pauses just after so many steps.
    void stopAfter(int steps);
    /// Pauses with the pointer about to make the step of this index.
    void stopBefore(int step);

private:
    const Replay& replay_;
    Playback playback_;
    engine::Duration time_{};
    std::optional<engine::Instant> lastRun_;
    int speed_ = 2;
};

/// The pointer's way through the `span` before `time`, oldest first. The last sample is where it is at `time`.
std::vector<PointerSample> trailOf(const PointerPath& path, engine::Millis time, engine::Millis span);

}  // namespace mines
