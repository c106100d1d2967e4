// A computer player's economy.

#include "game/village/ai/plan.hpp"

namespace village {
namespace {

struct Project {
    Order order;
    Stock price;
    int gain = 0;  ///< in output
};

/// The way to get more from a kind of building that costs least for what it adds.
std::optional<Project> cheapestGrowth(const Village& village, BuildingKind kind, bool mayBuild) {
    const auto& output = factsOf(kind).output;
    std::optional<Project> best;
    if (mayBuild) best = {Build{kind}, village.priceToBuild(kind), output[0]};
    for (int plot = 0; plot < std::ssize(village.buildings); ++plot) {
        const int level = village.buildings[plot].level;
        if (village.buildings[plot].kind != kind || level == kTopLevel) continue;
        const Project project{Upgrade{plot}, village.priceToUpgrade(plot), output[level] - output[level - 1]};
        if (!best || project.price.total() * best->gain < best->price.total() * project.gain) best = project;
    }
    return best;
}

/// Plots that the plan doesn't need for the troops that it can't train yet.
int sparePlots(const Village& village, const Plan& plan) {
    const auto needed =
        std::ranges::count_if(kTroops, [&](Troop t) { return plan.mix[t] > 0 && village.capacity()[t] == 0; });
    return kPlots - static_cast<int>(std::ssize(village.buildings) + needed);
}

/// The investment that pays soonest, if that is soon enough. What the plan's troops need most counts for more.
std::optional<Project> bestInvestment(const World& world, const Plan& plan) {
    const Stock need = costOf(plan.mix) + Stock{1, 1, 1} * (costOf(plan.mix).total() / 6);
    const Stock income = world.incomeOf(world.current);
    std::optional<Project> best;
    double soonest = plan.investsUntil - world.round;
    for (const BuildingFacts& facts : kBuildingTable) {
        const auto* resource = std::get_if<Resource>(&facts.product);
        if (resource == nullptr) continue;
        const auto project = cheapestGrowth(world.mine(), facts.value, sparePlots(world.mine(), plan) > 0);
        if (!project) continue;
        const double scarcity =
            1.0 * need[*resource] * income.total() / (need.total() * std::max(1, income[*resource]));
        const double rounds = project->price.total() / (project->gain * world.yields[*resource] / 100.0 * scarcity);
        if (rounds >= soonest) continue;
        soonest = rounds;
        best = project;
    }
    return best;
}

/// Of the plan's troops that `isOpen`, the one that it has fewest of for its share.
template <class Test>
std::optional<Troop> mostWanted(const World& world, Troops mix, Test isOpen) {
    Troops owned = world.mine().garrison;
    for (const Army& army : world.armies) {
        if (army.owner == world.current) owned += army.troops;
    }
    std::optional<Troop> best;
    for (const Troop troop : kTroops) {
        if (mix[troop] == 0 || !isOpen(troop)) continue;
        if (!best || (owned[troop] + 1) * mix[*best] < (owned[*best] + 1) * mix[troop]) best = troop;
    }
    return best;
}

/// Trains one, or makes the room to. Says whether it did anything.
bool recruit(Game& game, const Plan& plan, Troops mix) {
    const Village& village = game.world().mine();
    const auto growth = [&](Troop troop) {
        const BuildingFacts& facts = trainerOf(troop);
        return cheapestGrowth(village, facts.value, village.capacity()[troop] == 0 || sparePlots(village, plan) > 0);
    };
    // More room is for stock that is piling up, or for the first of a kind.
    const auto deservesRoom = [&](Troop troop) {
        const auto project = village.trained[troop] >= village.capacity()[troop] ? growth(troop) : std::nullopt;
        return project && !game.refusal(project->order) &&
               village.stock.covers(project->price + factsOf(troop).cost * std::min(2, village.capacity()[troop]));
    };
    const auto troop =
        mostWanted(game.world(), mix, [&](Troop t) { return mostTrainable(village, t) > 0 || deservesRoom(t); });
    if (!troop) return false;
    return game.give(mostTrainable(village, *troop) > 0 ? Train{*troop, 1} : growth(*troop)->order);
}

}  // namespace

void manageVillage(Game& game, const Plan& plan) {
    const World& world = game.world();
    Troops guards = plan.mix;
    if (guards.total() > guards[Troop::Catapult]) guards[Troop::Catapult] = 0;
    while (plan.watchful && wouldFall(world, world.mine().garrison)) {
        if (!recruit(game, plan, guards)) return;
    }
    while (const auto project = bestInvestment(world, plan)) {
        if (!game.give(project->order)) return;  // it saves up
    }
    while (recruit(game, plan, plan.mix)) {
    }
}

}  // namespace village
