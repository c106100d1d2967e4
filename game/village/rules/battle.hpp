#pragma once

#include "game/village/rules/table.hpp"

namespace village {

/// One of the troops' facts, summed over them all.
int sumOf(Troops troops, int TroopFacts::*fact);
Stock costOf(Troops troops);
/// The slowest troop's.
int speedOf(Troops troops);

/// The square root of all their attack times all their health, so a mix of the tough and the fierce beats either.
int powerOf(Troops troops);
/// With the villagers, behind the walls of that round.
int defenceOf(Troops garrison, int round, int walls = 0);

/// Whether an army of that power overruns a village.
constexpr bool overruns(int power, int defence) {
    return power >= kPowerToOverrun * defence;
}

struct Battle {
    Troops attackersLost;
    Troops defendersLost;
    int damage = 0;  ///< more than 0 exactly if the attackers won
    Stock loot;

    bool isWon() const { return damage > 0; }
    friend bool operator==(const Battle&, const Battle&) = default;
};

/// The side with less power is wiped out, and the other loses more the closer it was. A tie wipes out
/// both, and the attack fails. There is no luck in it.
Battle fight(Troops attackers, Troops garrison, Stock stock, int round, int walls = 0);
/// The same, without villagers or walls. Its damage harms nothing.
Battle fightInTheOpen(Troops attackers, Troops defenders, Stock stock);

}  // namespace village
