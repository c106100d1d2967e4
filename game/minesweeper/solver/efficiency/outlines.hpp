#pragma once

#include <span>
#include <vector>

#include "game/minesweeper/solver/efficiency/sweep_plan.hpp"

namespace mines {

/// std::popcount is a call into the library on the oldest x86-64, which is what distributions build for.
constexpr int countOf(Slots slots) {
    slots -= slots >> 1 & 0x5555555555555555;
    slots = (slots & 0x3333333333333333) + (slots >> 2 & 0x3333333333333333);
    return static_cast<int>(((slots + (slots >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// One way to have decided on the numbers so far, as the rest of the board sees it.
struct Outline {
    int clicks = 0;      ///< over 3BV
    int lastChord = -1;  ///< in the sweep's trail
    Slots assets = 0;    ///< the mines that are flagged, and the lone numbers that a chord has yet to open
    Slots links = 0;     ///< of all its groups
    int firstGroup = 0;
    int groups = 0;
};

/// The outlines after one step, and the links of their groups.
struct Outlines {
    std::vector<Outline> all;
    std::vector<Slots> groups;

    std::span<const Slots> groupsOf(const Outline& outline) const {
        return std::span(groups).subspan(outline.firstGroup, outline.groups);
    }
};

/// Drops each outline that another is as good as, whatever is decided after `step`. It takes its work out of `budget`,
/// and gives up once that is negative.
void dropBeaten(Outlines& outlines, const SweepStep& step, std::int64_t& budget);

}  // namespace mines
