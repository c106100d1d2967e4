// A computer player's armies.

#include "game/village/ai/plan.hpp"

namespace village {
namespace {

/// What things are worth beside one unit of a resource.
constexpr int kWorthOfHealth = 4;
constexpr int kWorthOfAKill = 1500;

Troops homeBy(const World& world, Seat seat, int round) {
    Troops troops;
    for (const Army& army : world.armies) {
        if (army.owner == seat && army.leg == Leg::Homeward && world.arrivalOf(army) <= round) troops += army.troops;
    }
    return troops;
}

/// The garrison that an army which arrives in `round` should expect.
Troops expectedGarrison(const World& world, Seat seat, int round, int foresight) {
    Village village = world.villages[seat];
    if (foresight == 0) return village.garrison;
    Troops recruits;
    for (int turn = world.round + (world.hasBegun(seat) ? 1 : 0); turn < round; ++turn) {
        village.stock += world.incomeOf(seat);
        for (const Troop troop : {Troop::Rider, Troop::Spearman}) {
            village.trained = {};
            const Troops more = Troops::of(troop, mostTrainable(village, troop));
            village.stock -= costOf(more);
            recruits += more;
        }
    }
    for (int& count : recruits.values) count = count * foresight / 100;
    return village.garrison + recruits + homeBy(world, seat, round);
}

int worthOf(const World& world, const Plan& plan, const Send& send) {
    const Village& target = world.villages[send.target];
    const int arrival = world.arrivalOf({world.current, send.target, send.troops});
    const Troops arriving =
        plan.watchful ? troopsOnArrival(world, {world.current, send.target, send.troops}) : send.troops;
    const Battle battle = fight(arriving, expectedGarrison(world, send.target, arrival, plan.foresight), target.stock,
                                arrival, target.walls);
    if (!battle.isWon()) return 0;
    // Harm to one rival helps all the others too.
    const auto rivals = static_cast<int>(std::ranges::count_if(world.villages, &Village::stands)) - 1;
    const int harm = costOf(battle.defendersLost).total() + battle.loot.total() +
                     kWorthOfHealth * std::min(battle.damage, target.health) +
                     (battle.damage >= target.health ? kWorthOfAKill : 0);
    const int worth = battle.loot.total() + harm * 2 / (rivals + 1) - costOf(battle.attackersLost).total();
    return worth / (arrival - world.round);
}

}  // namespace

bool wouldFall(const World& world, Troops garrison) {
    return std::ranges::any_of(world.armies, [&](const Army& army) {
        if (army.target != world.current || army.leg != Leg::Outward) return false;
        const int round = world.arrivalOf(army);
        return powerOf(army.troops) >
               defenceOf(garrison + homeBy(world, world.current, round), round, world.mine().walls);
    });
}

void commandArmies(Game& game, const Plan& plan, engine::Random& random) {
    const World& world = game.world();
    if (world.round < plan.attacksFrom) return;
    const Troops all = world.mine().garrison;
    std::vector parties{all};
    if (plan.raids) {
        parties.push_back(Troops::of(Troop::Rider, all[Troop::Rider]));
        parties.push_back(all - Troops::of(Troop::Catapult, all[Troop::Catapult]));
    }

    std::optional<Send> best;
    int most = 0;
    for (const Troops party : parties) {
        if (plan.watchful && wouldFall(world, all - party) && !wouldFall(world, all)) continue;
        for (int gap = 1; gap < world.seats(); ++gap) {
            const Send send{(world.current + gap) % world.seats(), party};
            if (game.refusal(send)) continue;
            const int worth = worthOf(world, plan, send) * (80 + random.below(41));
            if (worth <= most) continue;
            most = worth;
            best = send;
        }
    }
    if (best) game.give(*best);
}

}  // namespace village
