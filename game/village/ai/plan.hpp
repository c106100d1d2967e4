#pragma once

#include "engine/core/random.hpp"
#include "game/village/rules/game.hpp"

namespace village {

/// How a computer player thinks. Every level has the same orders and knowledge, and differs only in this.
struct Plan {
    int investsUntil = 0;    ///< it builds what will have paid for itself by this round
    Troops mix;              ///< the shares in which it wants to have them
    int attacksFrom = 1;     ///< this round
    int foresight = 100;     ///< how much of what a target could still train it reckons with, in percent
    int idleness = 0;        ///< the chance, in percent, that it leaves its stock alone in a turn
    bool watchful = true;    ///< whether it minds armies that are coming
    bool raids = true;       ///< whether it ever sends only a part of its troops
    int raidsSitesFrom = 1;  ///< this round
};

/// `random` varies it a little, so that two games differ.
Plan planOf(Mind mind, engine::Random& random);

/// Builds, upgrades and trains.
void manageVillage(Game& game, const Plan& plan);
/// Sends the army that promises most, if any is worth it.
void commandArmies(Game& game, const Plan& plan, engine::Random& random);

/// These three are for the frontier map.
void recallArmies(Game& game, const Plan& plan);
void raidSites(Game& game, const Plan& plan);
void tradeAndRebuild(Game& game, const Plan& plan);
/// What is left of an army after the first clash on its way.
Troops troopsOnArrival(const World& world, const Army& army);
/// Whether the armies that are on their way would beat this garrison, with the troops that get home in time.
bool wouldFall(const World& world, Troops garrison);

}  // namespace village
