#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <optional>

#include "game/minesweeper/training/puzzle.hpp"

namespace mines {

/// The moment that a drill comes from.
struct DrillId {
    std::uint64_t game = 0;
    int step = 0;

    friend auto operator<=>(const DrillId&, const DrillId&) = default;
};

enum class Slip { Blunder, NeedlessGuess, LongPause };

/// A position from one of the player's games in which a cell was provably safe.
struct Drill {
    DrillId id;
    std::chrono::sys_seconds date;  ///< of the game
    Slip slip = Slip::Blunder;
    Lesson lesson = Lesson::Counting;
    Cell focus;  ///< where the player went instead, or at last
    Minefield field;
    engine::Grid<Cover> covers;  ///< with only the flags that are provably right

    friend bool operator==(const Drill&, const Drill&) = default;
};

struct PosedDrill {
    Puzzle puzzle;
    Cell focus;
};

/// The position, turned or mirrored as `seed` has it. Nothing if it has no safe cell after all.
std::optional<PosedDrill> pose(const Drill& drill, Seed seed);

}  // namespace mines
