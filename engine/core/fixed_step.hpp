#pragma once

#include <algorithm>
#include <optional>

#include "engine/core/time.hpp"

namespace engine {

/// Turns elapsed time into a number of equal steps. Time spent stopped never counts.
class FixedStep {
public:
    static constexpr int kStepsPerSecond = 60;
    static constexpr Duration kStep = Duration{std::chrono::seconds{1}} / kStepsPerSecond;
    /// After a stall the game slows down rather than spend ever longer catching up.
    static constexpr int kMaxCatchUp = 5;

    /// Does nothing if already running.
    void start(Instant now) {
        if (!next_) next_ = now + kStep;
    }
    void stop() { next_.reset(); }

    /// When the next step is due; nothing while stopped.
    std::optional<Instant> next() const { return next_; }

    /// How much of the step in progress has passed, from 0 to 1. Only while running, and after takeDue().
    float fraction(Instant now) const { return 1 - std::chrono::duration<float>(*next_ - now) / kStep; }

    /// The number of steps to run now.
    int takeDue(Instant now) {
        if (!next_ || now < *next_) return 0;
        const auto due = (now - *next_) / kStep + 1;
        *next_ += due * kStep;
        return static_cast<int>(std::min<Duration::rep>(due, kMaxCatchUp));
    }

private:
    std::optional<Instant> next_;
};

}  // namespace engine
