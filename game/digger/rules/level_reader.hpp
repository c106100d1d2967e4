#pragma once

#include <span>
#include <string_view>

#include "game/digger/rules/level.hpp"

namespace digger {

/// The format says where monsters and gifts are, but not which. They are dealt from these lists, row by row and round
/// and round.
struct Casting {
    std::vector<Breed> monsters{Breed::Chaser, Breed::Wanderer, Breed::Hunter, Breed::Chaser};
    std::vector<Item> gifts{Item::Stones, Item::Time, Item::Points, Item::Stones, Item::Points, Item::Time, Item::Life};
};

/// So many warnings of one kind are given for a level. One more says how many are left out.
inline constexpr std::size_t kMostOfAKind = 10;

struct Warning {
    int level = 0;  ///< from 0
    int line = 0;   ///< from 1
    std::string text;
};

struct Pack {
    static constexpr int kMostLevels = 999;

    std::vector<Level> levels;
    std::vector<std::vector<int>> lines;  ///< of each row of each level
    std::vector<Warning> warnings;
};

/// Reads the common level format from text whose lines end in LF. Levels past the end of `castings` get the default
/// one. Throws std::invalid_argument, with a message that begins "line N: ".
Pack readLevels(std::string_view text, std::span<const Casting> castings = {});

}  // namespace digger
