#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <vector>

#include "game/minesweeper/replay/replay.hpp"
#include "game/minesweeper/training/drill.hpp"

namespace mines {

/// How the player did with one lesson's patterns.
struct Encounters {
    int cameUp = 0;
    int missed = 0;
    engine::Millis time{};  ///< of those that weren't missed, from the move before

    std::optional<double> meanSeconds() const {
        if (cameUp == missed) return std::nullopt;
        return std::chrono::duration<double>(time).count() / (cameUp - missed);
    }
    Encounters& operator+=(const Encounters& more) {
        return *this = {cameUp + more.cameUp, missed + more.missed, time + more.time};
    }
    friend bool operator==(const Encounters&, const Encounters&) = default;
};

/// What can be learnt from one game.
struct Harvest {
    /// On a larger board "find a safe cell" is no drill, and the review would take too long.
    static constexpr int kLargestArea = 2500;

    std::map<Lesson, Encounters> encounters;  ///< none from practice, where the moves may be the computer's
    std::vector<Drill> drills;
};

/// Once `stop` is requested it returns early, with only a part.
Harvest harvestOf(const Replay& replay, std::uint64_t game, const std::stop_token& stop = {});

}  // namespace mines
