#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/names.hpp"
#include "game/village/rules/battle.hpp"

// All there is to know about a game. Nothing in it is hidden from any player.
namespace village {

/// A player's place in the order of turns and round the map, from 0.
using Seat = int;
/// A village, by its seat, or after those a site.
using Place = int;

enum class MapKind {
    Ring,      ///< only villages, and armies pass each other
    Frontier,  ///< with camps and outposts, and armies that meet fight
};

inline constexpr std::array<engine::Named<MapKind>, 2> kMapNames{
    {{MapKind::Frontier, "frontier"}, {MapKind::Ring, "ring"}}};

/// Who gives a player's orders. Those after Random each follow one narrow plan, to test the balance.
enum class Mind { Human, Easy, Normal, Hard, Random, Spearmen, Riders, Catapults, Rush, Turtle };

inline constexpr std::array<engine::Named<Mind>, 10> kMindNames{{{Mind::Human, "human"},
                                                                 {Mind::Easy, "easy"},
                                                                 {Mind::Normal, "normal"},
                                                                 {Mind::Hard, "hard"},
                                                                 {Mind::Random, "random"},
                                                                 {Mind::Spearmen, "spearmen"},
                                                                 {Mind::Riders, "riders"},
                                                                 {Mind::Catapults, "catapults"},
                                                                 {Mind::Rush, "rush"},
                                                                 {Mind::Turtle, "turtle"}}};

enum class Colour { Blue, Red, Yellow, Green, Violet, Orange, Pink, White };

inline constexpr std::array<engine::Named<Colour>, kMostPlayers> kColourNames{{{Colour::Blue, "blue"},
                                                                               {Colour::Red, "red"},
                                                                               {Colour::Yellow, "yellow"},
                                                                               {Colour::Green, "green"},
                                                                               {Colour::Violet, "violet"},
                                                                               {Colour::Orange, "orange"},
                                                                               {Colour::Pink, "pink"},
                                                                               {Colour::White, "white"}}};

struct Player {
    static constexpr int kLongestName = 12;  ///< characters

    std::string name;
    Colour colour = Colour::Blue;
    Mind mind = Mind::Human;

    friend bool operator==(const Player&, const Player&) = default;
};

struct Building {
    BuildingKind kind = BuildingKind::Farm;
    int level = 1;

    int output() const { return factsOf(kind).output[level - 1]; }
    friend bool operator==(Building, Building) = default;
};

struct Village {
    Player owner;
    int health = kVillageHealth;
    Stock stock = kStartingStock;
    Troops garrison = kStartingGarrison;
    int lastTurn = 0;  ///< that its owner ended
    Troops trained;    ///< in the owner's latest turn
    std::vector<Building> buildings;
    std::vector<int> strengths;  ///< as each round ended that it saw, and at the start

    int walls = 0;                        ///< the levels that they are built up
    std::array<bool, 3> keepsTraining{};  ///< by troop

    bool stands() const { return health > 0; }
    /// How many it can train in one turn.
    Troops capacity() const;
    int defenceIn(int round) const { return defenceOf(garrison, round, walls); }
    Stock priceOfWalls() const { return kWallPrice * (walls + 1); }
    Stock priceToBuild(BuildingKind kind) const;
    /// Not for a building at the top level.
    Stock priceToUpgrade(int plot) const;

    friend bool operator==(const Village&, const Village&) = default;
};

enum class SiteKind {
    Camp,     ///< is raided for its stock
    Outpost,  ///< produces for whoever took it last
};

struct Site {
    SiteKind kind = SiteKind::Camp;
    int bearing = 0;  ///< in half seats round the ring
    int radius = 0;
    Troops guards;
    Stock stock;
    std::optional<Seat> holder;

    friend bool operator==(const Site&, const Site&) = default;
};

enum class Leg {
    Outward,
    Homeward,
    Holding,  ///< an outpost, until it is recalled
};

struct Army {
    Seat owner = 0;
    Place target = 0;
    Troops troops;
    Leg leg = Leg::Outward;
    int leagues = 0;  ///< from home
    Stock loot;

    friend bool operator==(const Army&, const Army&) = default;
};

enum class Happening { Battle, Destroyed, Surrendered, CameHome, TurnedBack, SiteBattle, Clash };

struct News {
    int turn = 0;
    Happening what = Happening::Battle;
    Seat actor = 0;
    Place target = 0;
    Troops troops;                 ///< of the actor's army
    Battle battle;                 ///< for CameHome, only its loot
    std::optional<Seat> defender;  ///< of a site, or the other side of a clash on the road
    engine::Point at;              ///< of a clash

    bool isBattle() const {
        return what != Happening::Surrendered && what != Happening::CameHome && what != Happening::TurnedBack;
    }

    /// Whether that player fought in the battle.
    bool concerns(Seat seat) const {
        return actor == seat || defender == seat || (what != Happening::Clash && target == seat);
    }

    friend bool operator==(const News&, const News&) = default;
};

struct World {
    /// Villages lie on a circle of this radius round the origin.
    static constexpr int kRadius = 1000;

    std::uint64_t seed = 0;
    Stock yields;  ///< in percent
    int round = 1;
    int turn = 1;  ///< counted over the whole game
    /// Who began this round. That passes round the table: moving last is an advantage, and no seat may keep it.
    Seat first = 0;
    Seat current = 0;
    std::vector<Village> villages;
    std::vector<Army> armies;  ///< in the order that they set out
    std::vector<News> news;    ///< that some player hasn't yet had a turn to read

    MapKind map = MapKind::Ring;
    std::vector<Site> sites;

    int places() const { return static_cast<int>(villages.size() + sites.size()); }
    bool isSite(Place place) const { return place >= seats(); }
    const Site& siteAt(Place place) const { return sites[place - seats()]; }
    Site& siteAt(Place place) { return sites[place - seats()]; }
    /// Its guards, and the army that holds it.
    Troops defendersOf(Place site) const;
    /// Whether an army can be sent there.
    bool isTarget(Place place) const {
        return place >= 0 && place < places() && place != current && (isSite(place) || villages[place].stands());
    }
    int seats() const { return static_cast<int>(villages.size()); }
    /// Whether the seat's turn in this round has begun.
    bool hasBegun(Seat seat) const {
        return (seat - first + seats()) % seats() <= (current - first + seats()) % seats();
    }
    const Village& mine() const { return villages[current]; }
    std::optional<Seat> winner() const;

    engine::Point locationOf(Place place) const;
    int leaguesBetween(Seat home, Place place) const;
    /// The round in which it fights, or unloads.
    int arrivalOf(const Army& army) const;
    /// What a building adds to the stock in each turn.
    Stock yieldOf(Building building) const;
    /// With the outposts'.
    Stock incomeOf(Seat seat) const;
    /// What all of a player's troops and buildings cost; 0 once the player is out.
    int strengthOf(Seat seat) const;

    friend bool operator==(const World&, const World&) = default;
};

}  // namespace village
