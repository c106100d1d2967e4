#include "game/village/rules/battle.hpp"

#include <cmath>

namespace village {
namespace {

/// Lanchester's square law. A square root is rounded the same way on every machine.
Troops survivorsOf(Troops winners, double power, double losersPower) {
    const double share = std::sqrt(1 - losersPower * losersPower / (power * power));
    for (int& count : winners.values) count = static_cast<int>(std::lround(count * share));
    return winners;
}

/// As evenly from the three as they allow.
Stock plunder(Stock stock, int capacity) {
    Stock loot;
    auto scarcestFirst = kResources;
    std::ranges::stable_sort(scarcestFirst, {}, [&](Resource resource) { return stock[resource]; });
    int kindsLeft = static_cast<int>(kResources.size());
    for (const Resource resource : scarcestFirst)
        loot[resource] = std::min(stock[resource], (capacity - loot.total()) / kindsLeft--);
    return loot;
}

Battle fightAgainst(int defence, Troops attackers, Troops garrison, Stock stock) {
    const int power = powerOf(attackers);
    if (power <= defence) return {attackers, garrison - survivorsOf(garrison, std::max(1, defence), power)};
    const Troops survivors = survivorsOf(attackers, power, defence);
    return {attackers - survivors, garrison, sumOf(survivors, &TroopFacts::siege),
            plunder(stock, sumOf(survivors, &TroopFacts::carry))};
}

}  // namespace

int sumOf(Troops troops, int TroopFacts::*fact) {
    int sum = 0;
    for (const Troop troop : kTroops) sum += troops[troop] * (factsOf(troop).*fact);
    return sum;
}

Stock costOf(Troops troops) {
    Stock cost;
    for (const Troop troop : kTroops) cost += factsOf(troop).cost * troops[troop];
    return cost;
}

int speedOf(Troops troops) {
    int speed = kMapLeagues;
    for (const Troop troop : kTroops) {
        if (troops[troop] > 0) speed = std::min(speed, factsOf(troop).speed);
    }
    return speed;
}

int powerOf(Troops troops) {
    const double attack = sumOf(troops, &TroopFacts::attack);
    return static_cast<int>(std::sqrt(attack * sumOf(troops, &TroopFacts::health)));
}

int defenceOf(Troops garrison, int round, int walls) {
    const double attack = sumOf(garrison, &TroopFacts::attack) + kVillagersAttack;
    const double health = sumOf(garrison, &TroopFacts::health) + kVillagersHealth;
    return static_cast<int>(std::sqrt(attack * health) * wallsIn(round, walls) / 100);
}

Battle fight(Troops attackers, Troops garrison, Stock stock, int round, int walls) {
    const int defence = defenceOf(garrison, round, walls);
    Battle battle = fightAgainst(defence, attackers, garrison, stock);
    if (overruns(powerOf(attackers), defence)) battle.damage = std::max(battle.damage, kOverrunDamage);
    return battle;
}

Battle fightInTheOpen(Troops attackers, Troops defenders, Stock stock) {
    return fightAgainst(powerOf(defenders), attackers, defenders, stock);
}

}  // namespace village
