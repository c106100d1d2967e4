#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/minesweeper/solver/efficiency/units.hpp"

namespace mines {

/// A set of the things that matter at the edge of the sweep. Each has a bit from its first step to its last.
using Slots = std::uint64_t;

/// What deciding on one number involves. *Assets* are mines and lone numbers. *Links* are what a group of chords can
/// still join: the undecided numbers next to decided ones, and the openings that undecided numbers border.
struct SweepStep {
    struct Opening {
        Slots own = 0;
        Slots withBorder = 0;
    };

    Cell cell;
    Slots mines = 0;
    Slots loneNumbers = 0;
    Slots newLoneNumbers = 0;
    Slots finishedAssets = 0;
    Slots link = 0;   ///< the number's own
    Slots reach = 0;  ///< the links that its chord leads to
    Slots finishedOpenings = 0;
    std::vector<Opening> openings;  ///< those with a bit, as they are before the finished links are given up
    /// For each link, itself and those that it touches.
    std::array<Slots, 64> touching{};
};

/// Nothing if the edge is somewhere too long for the bits.
std::optional<std::vector<SweepStep>> planSweep(const Minefield& field, const Units& units,
                                                const std::vector<Cell>& order);

}  // namespace mines
