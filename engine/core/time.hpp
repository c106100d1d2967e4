#pragma once

#include <chrono>
#include <optional>

namespace engine {

/// A reading of the monotonic clock. Only the platform reads that clock; everything else is told the time.
using Instant = std::chrono::steady_clock::time_point;
using Duration = Instant::duration;
using Millis = std::chrono::milliseconds;

/// Nothing stands for never.
constexpr std::optional<Instant> earliest(std::optional<Instant> a, std::optional<Instant> b) {
    return !b || (a && *a < *b) ? a : b;
}

}  // namespace engine
