#include "game/village/ai/computer.hpp"

#include <limits>

#include "game/village/ai/plan.hpp"

namespace village {

Plan planOf(Mind mind, engine::Random& random) {
    Plan plan{.investsUntil = 20, .mix = {6, 4, 1}, .foresight = 70};
    switch (mind) {
        case Mind::Easy: plan = {12, {6, 2, 1}, 14, 0, 40, false, false, 5}; break;
        case Mind::Normal: plan = {16, {6, 3, 1}, 9, 30, 10, true, false, 3}; break;
        case Mind::Spearmen: plan.mix = {1, 0, 0}; break;
        case Mind::Riders: plan.mix = {0, 1, 0}; break;
        case Mind::Catapults: plan.mix = {0, 0, 1}; break;
        case Mind::Rush: plan.investsUntil = 0; break;
        case Mind::Turtle:
            plan.mix[Troop::Catapult] = 0;
            plan.attacksFrom = plan.raidsSitesFrom = std::numeric_limits<int>::max();
            break;
        default: break;
    }
    plan.investsUntil += random.below(7) - 3;
    if (mind == Mind::Easy || mind == Mind::Normal) plan.attacksFrom += random.below(9) - 4;
    plan.foresight = plan.foresight * (75 + random.below(51)) / 100;
    plan.mix = plan.mix * 4;
    for (int& share : plan.mix.values) share += random.below(share / 2 + 1);
    return plan;
}

Order randomOrder(const World& world, engine::Random& random) {
    const Village& village = world.mine();
    const Troop troop = kTroops[random.below(kTroops.size())];
    Troops troops = village.garrison;
    for (int& count : troops.values) count = random.below(count + 1);
    const auto resource = [&] { return kResources[random.below(kResources.size())]; };
    switch (random.below(world.map == MapKind::Ring ? 5 : 11)) {
        case 0: return Build{kBuildingTable[random.below(kBuildingTable.size())].value};
        case 1: return Upgrade{random.below(kPlots)};
        case 2: return Train{troop, 1 + random.below(village.capacity()[troop] + 1)};
        case 3: return Send{random.below(world.places()), troops};
        case 5: return Recall{random.below(static_cast<int>(world.armies.size()) + 1)};
        case 6: return Fortify{};
        case 7: return Clear{random.below(8 * kPlots)};
        case 8: return Trade{resource(), resource()};
        case 9: return KeepTraining{troop, random.below(2) == 0};
        default: return EndTurn{};
    }
}

void giveComputerOrders(Game& game) {
    const World& world = game.world();
    const Mind mind = world.mine().owner.mind;
    engine::Random character(engine::scramble(world.seed) + world.current);
    engine::Random whim(character.next() + world.round);
    if (mind == Mind::Random) {
        for (Order order; !std::holds_alternative<EndTurn>(order = randomOrder(world, whim));) game.give(order);
        return;
    }
    Plan plan = planOf(mind, character);
    const bool frontier = world.map == MapKind::Frontier;
    // Catapults are no use in the race for the outposts, so their plot earns something until then.
    constexpr int kSiegesFrom = 12;
    if (frontier && world.round < kSiegesFrom && plan.mix[Troop::Rider] > 0) plan.mix[Troop::Catapult] = 0;
    if (frontier) recallArmies(game, plan);
    if (whim.below(100) >= plan.idleness) {
        manageVillage(game, plan);
        if (frontier) tradeAndRebuild(game, plan);
    }
    commandArmies(game, plan, whim);
    if (frontier) raidSites(game, plan);
}

}  // namespace village
