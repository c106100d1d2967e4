#pragma once

#include <cstdint>

namespace engine {

/// Spreads every bit of `x` over the whole result (the finaliser of SplitMix64). One to one.
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

/// SplitMix64. The standard distributions differ between libraries; this gives the same numbers everywhere.
/// Players share seeds, so its output must never change.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

    /// Exactly uniform in [0, bound), by Lemire's multiply-and-reject method. `bound` must be positive.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= -range % range) return static_cast<int>(product >> 32);
        }
    }

    /// Uniform in [0, 1).
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::uint64_t state_;
};

}  // namespace engine
