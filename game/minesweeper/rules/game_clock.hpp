#pragma once

#include <optional>

#include "engine/core/time.hpp"

namespace mines {

/// A stopwatch that is told the time.
class GameClock {
public:
    GameClock() = default;
    /// Stopped, with `elapsed` on it.
    explicit GameClock(engine::Duration elapsed) : banked_(elapsed) {}

    bool isRunning() const { return since_.has_value(); }

    /// Does nothing if it is running.
    void start(engine::Instant now) {
        if (!since_) since_ = now;
    }
    void stop(engine::Instant now) {
        banked_ = exact(now);
        since_.reset();
    }

    engine::Millis elapsed(engine::Instant now) const { return std::chrono::floor<engine::Millis>(exact(now)); }

    /// When the whole seconds next change; nothing while stopped.
    std::optional<engine::Instant> nextSecond(engine::Instant now) const {
        constexpr std::chrono::seconds kSecond{1};
        if (!since_) return std::nullopt;
        return now + kSecond - exact(now) % kSecond;
    }

private:
    engine::Duration exact(engine::Instant now) const { return since_ ? banked_ + (now - *since_) : banked_; }

    engine::Duration banked_{};
    std::optional<engine::Instant> since_;
};

}  // namespace mines
