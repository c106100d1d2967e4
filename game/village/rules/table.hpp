#pragma once

#include <algorithm>
#include <string_view>
#include <variant>

#include "game/village/rules/amounts.hpp"

// Every number in the game. The help is drawn from here. After a change, run village_bench.
namespace village {

inline constexpr int kFewestPlayers = 2;
inline constexpr int kMostPlayers = 8;
inline constexpr int kMapLeagues = 12;  ///< across the ring of villages
inline constexpr int kVillageHealth = 200;
inline constexpr int kPlots = 7;

/// Each game's land gives these yields, in percent, to the resources in some order. It is the same for all players.
inline constexpr std::array kLandYields{80, 100, 120};

struct TroopFacts {
    Stock cost;
    int health;
    int attack;
    int speed;  ///< leagues in a round
    int carry;
    int siege;  ///< harm to a village, after a victory
};

inline constexpr std::array<TroopFacts, 3> kTroopTable{{
    {{8, 8, 0}, 16, 2, 4, 4, 1},
    {{14, 0, 14}, 7, 14, 6, 14, 1},
    {{0, 22, 14}, 8, 4, 3, 0, 16},
}};

enum class BuildingKind { Farm, Sawmill, Mine, Barracks, Stable, Workshop };

inline constexpr int kTopLevel = 4;

struct BuildingFacts {
    BuildingKind value;
    std::string_view name;
    std::variant<Resource, Troop> product;
    Stock cost;
    std::array<int, kTopLevel> output;  ///< made, or trained at most, in a turn; by level
};

inline constexpr std::array<BuildingFacts, 6> kBuildingTable{{
    {BuildingKind::Farm, "farm", Resource::Food, {0, 25, 15}, {15, 30, 45, 60}},
    {BuildingKind::Sawmill, "sawmill", Resource::Wood, {25, 0, 15}, {15, 30, 45, 60}},
    {BuildingKind::Mine, "mine", Resource::Iron, {20, 20, 0}, {15, 30, 45, 60}},
    {BuildingKind::Barracks, "barracks", Troop::Spearman, {10, 15, 10}, {2, 4, 7, 10}},
    {BuildingKind::Stable, "stable", Troop::Rider, {15, 20, 10}, {2, 4, 6, 8}},
    {BuildingKind::Workshop, "workshop", Troop::Catapult, {10, 25, 15}, {1, 2, 3, 4}},
}};

/// Times the cost, by level. A second building of a kind costs twice the first, a third three times, and so on.
inline constexpr std::array<int, kTopLevel> kLevelPrices{1, 2, 4, 7};

inline constexpr Stock kStartingStock{50, 50, 40};
inline constexpr Troops kStartingGarrison{4, 0, 0};
inline constexpr std::array kStartingBuildings{BuildingKind::Farm, BuildingKind::Sawmill, BuildingKind::Mine,
                                               BuildingKind::Barracks};

/// Villagers join every defence, and are never lost.
inline constexpr int kVillagersAttack = 12;
inline constexpr int kVillagersHealth = 40;

/// Defenders fight at a percentage of their power that falls as the war goes on, so that waiting can't win it.
inline constexpr int kFreshWalls = 140;
inline constexpr int kWallsHoldUntil = 10;  ///< this round
inline constexpr int kWallsDecay = 3;       ///< for each round after it
inline constexpr int kRuinedWalls = 20;

/// Each level that the walls are built up adds to that, and costs the level times the price.
inline constexpr int kTopWalls = 3;
inline constexpr int kPercentForAWallLevel = 15;
inline constexpr Stock kWallPrice{0, 25, 20};

/// An army with so many times a village's defence overruns it, and does at least that damage. So a clear lead ends a
/// war.
inline constexpr int kPowerToOverrun = 3;
inline constexpr int kOverrunDamage = kVillageHealth / 2;

inline constexpr int kTradeGiven = 20;
inline constexpr int kTradeTaken = 10;

/// On the frontier map. Guards come back, one in a round.
inline constexpr Troops kCampGuards{0, 1, 0};
inline constexpr Stock kCampStock{15, 15, 15};
inline constexpr Stock kCampIncome{4, 4, 4};
inline constexpr int kMostCampStock = 60;
inline constexpr Troops kOutpostGuards{3, 1, 0};
inline constexpr Stock kOutpostIncome{6, 6, 6};

constexpr int wallsIn(int round, int level = 0) {
    return std::clamp(kFreshWalls - kWallsDecay * (round - kWallsHoldUntil), kRuinedWalls, kFreshWalls) *
           (100 + kPercentForAWallLevel * level) / 100;
}

constexpr const TroopFacts& factsOf(Troop troop) {
    return kTroopTable[static_cast<int>(troop)];
}

constexpr const BuildingFacts& factsOf(BuildingKind kind) {
    return kBuildingTable[static_cast<int>(kind)];
}

constexpr const BuildingFacts& trainerOf(Troop troop) {
    return *std::ranges::find(kBuildingTable, std::variant<Resource, Troop>{troop}, &BuildingFacts::product);
}

}  // namespace village
