#pragma once

#include <span>

#include "game/village/rules/episode.hpp"
#include "game/village/rules/world.hpp"

namespace village {

struct Build {
    BuildingKind kind;
};
struct Upgrade {
    int plot;
};
struct Train {
    Troop troop;
    int count;
};
struct Send {
    Place target;
    Troops troops;
};
struct Recall {
    int army;  ///< in the world's list
};
struct Fortify {};
struct Clear {
    int plot;
};
struct Trade {
    Resource given;
    Resource taken;
};
/// As each turn ends, train as many as the stock that is left allows.
struct KeepTraining {
    Troop troop;
    bool on;
};
struct Surrender {};
struct EndTurn {};

using Order =
    std::variant<Build, Upgrade, Train, Send, Recall, Fortify, Clear, Trade, KeepTraining, Surrender, EndTurn>;

/// Why an order can't be given.
struct Refusal {
    enum class Cause {
        GameOver,
        NoFreePlot,
        NothingBuilt,
        TopLevel,
        TooDear,
        NoTrainer,
        NoCount,
        TooMany,
        NoVillage,
        OwnVillage,
        TroopsMissing,
        NoTroops,
        NoArmy,
        OnItsWayHome,
        SameResource
    };

    Cause cause;
    Stock missing;                  ///< for TooDear
    Troop troop = Troop::Spearman;  ///< for NoTrainer
    int left = 0;                   ///< for TooMany: how many can still be trained in this turn
};

/// A world that changes only by the rules.
class Game {
public:
    /// Throws std::invalid_argument if there are too few players, or too many.
    Game(std::span<const Player> players, std::uint64_t seed, MapKind map = MapKind::Ring);
    /// Goes on from a world that a game was once in.
    explicit Game(World world) : world_(std::move(world)) {}

    const World& world() const { return world_; }

    /// Why the current player can't give this order; nothing if they can.
    std::optional<Refusal> refusal(const Order& order) const;
    /// Says whether it did: an order with a refusal changes nothing. What follows from ending a turn is added to
    /// `chronicle`.
    bool give(const Order& order, Chronicle* chronicle = nullptr);

private:
    void carryOut(const Build& order);
    void carryOut(const Upgrade& order);
    void carryOut(const Train& order);
    void carryOut(const Send& order);
    void carryOut(const Recall& order);
    void carryOut(const Fortify& order);
    void carryOut(const Clear& order);
    void carryOut(const Trade& order);
    void carryOut(const KeepTraining& order);
    void carryOut(const Surrender& order);
    void carryOut(const EndTurn& order);

    Village& mine() { return world_.villages[world_.current]; }
    void beginRound();
    void beginTurn();
    void arrive(int index);
    void unload(Army& army);
    void assault(Army& army);
    void eliminate();
    void reachSite(Army& army);
    void followStandingOrders();
    void noteStrengths();
    void announce(Happening what, const Army& army, const Battle& battle = {});

    World world_;
    Chronicle* chronicle_ = nullptr;  ///< only while an order is carried out
};

/// Throws std::invalid_argument unless a game can have so many.
void checkPlayerCount(std::ptrdiff_t count);

/// The most that the village can train of them now.
int mostTrainable(const Village& village, Troop troop);

}  // namespace village
