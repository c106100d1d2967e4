#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/geometry.hpp"

namespace mines {

/// Some of the eight cells around one: bit d is the one at kDirections[d]. Direction 7 - d is the opposite of d.
using NeighbourSet = std::uint8_t;

inline constexpr std::array<engine::Point, 8> kDirections{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Where a cell can be that shares neighbours with another, or is one. Offset 23 - n is the opposite of n.
inline constexpr auto kNearby = [] {
    std::array<engine::Point, 24> offsets{};
    std::size_t count = 0;
    engine::forEachPoint(engine::Rect{-2, -2, 5, 5}, [&](engine::Point offset) {
        if (offset != engine::Point{}) offsets[count++] = offset;
    });
    return offsets;
}();

namespace detail {

/// A table, because neither baseline x86-64 nor 32-bit ARM has an instruction for it.
inline constexpr auto kSetSizes = [] {
    std::array<std::uint8_t, 256> sizes{};
    for (unsigned set = 0; set < sizes.size(); ++set) sizes[set] = static_cast<std::uint8_t>(std::popcount(set));
    return sizes;
}();

extern const std::array<std::array<NeighbourSet, 256>, 24> kSeenFromHere;

}  // namespace detail

inline int sizeOf(NeighbourSet set) {
    return detail::kSetSizes[set];
}

/// Those of `theirs`, a set around the cell at kNearby[offset], that are our neighbours too, as a set around us.
inline NeighbourSet seenFromHere(int offset, NeighbourSet theirs) {
    return detail::kSeenFromHere[offset][theirs];
}

constexpr NeighbourSet without(NeighbourSet set, NeighbourSet others) {
    return static_cast<NeighbourSet>(set & ~others);
}

}  // namespace mines
