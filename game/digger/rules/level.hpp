#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "engine/core/grid.hpp"
#include "game/digger/rules/direction.hpp"

namespace digger {

enum class Ground : std::uint8_t { Floor, Wall, Stone };
enum class Item : std::uint8_t { None, Diamond, Life, Time, Stones, Points, Power };
/// From the mildest to the worst.
enum class Breed { Wanderer, Chaser, Hunter };

inline constexpr int kStonesInAGift = 3;
inline constexpr int kSecondsInAGift = 20;
/// For so long the monsters flee, and can be eaten.
inline constexpr int kSecondsOfPower = 7;

struct Tile {
    Ground ground = Ground::Floor;
    Item item = Item::None;  ///< a gift may lie under a stone

    bool hasGift() const { return item != Item::None && item != Item::Diamond; }
    friend bool operator==(Tile, Tile) = default;
};

struct Lair {
    Cell cell;
    Breed breed = Breed::Wanderer;  ///< on normal

    friend bool operator==(Lair, Lair) = default;
};

/// A stage as it begins.
struct Level {
    static constexpr int kLongestSide = 255;

    engine::Grid<Tile> tiles;
    Cell digger;
    std::vector<Lair> monsters;
    int stones = 0;  ///< how many may be eaten
    std::optional<int> seconds;

    int diamonds() const { return static_cast<int>(std::ranges::count(tiles.values(), Item::Diamond, &Tile::item)); }
    friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace digger
