// How a computer player uses the frontier map.

#include <algorithm>

#include "game/village/ai/plan.hpp"
#include "game/village/rules/frontier.hpp"

namespace village {
namespace {

/// For how many rounds an outpost is expected to stay ours.
constexpr int kRoundsOfTenure = 8;

/// The smallest share of the garrison that wins with few losses, or else all of it if that wins at all.
std::optional<Troops> partyAgainst(Troops defenders, Troops garrison) {
    constexpr int kShares = 12;
    constexpr int kPercentOfTheirPower = 280;
    garrison[Troop::Catapult] = garrison.total() > garrison[Troop::Catapult] ? 0 : garrison[Troop::Catapult];
    for (int share = 1; share <= kShares; ++share) {
        Troops party = garrison;
        for (int& count : party.values) count = (count * share + kShares - 1) / kShares;
        if (100 * powerOf(party) > kPercentOfTheirPower * powerOf(defenders)) return party;
    }
    return powerOf(garrison) > powerOf(defenders) ? std::optional(garrison) : std::nullopt;
}

int worthOfRaid(const World& world, const Army& army) {
    const Site& site = world.siteAt(army.target);
    const Troops arriving = troopsOnArrival(world, army);
    const Battle battle = fightInTheOpen(arriving, world.defendersOf(army.target), site.stock);
    if (!battle.isWon()) return 0;
    const int gain = site.kind == SiteKind::Camp ? battle.loot.total() : kOutpostIncome.total() * kRoundsOfTenure;
    return (gain - costOf(battle.attackersLost + army.troops - arriving).total()) /
           (world.arrivalOf(army) - world.round);
}

bool isBoundFor(const World& world, Place place) {
    return std::ranges::any_of(world.armies, [&](const Army& army) {
        return army.owner == world.current && army.target == place && army.leg == Leg::Outward;
    });
}

/// Whether an attack on the outpost is coming that its defenders will beat.
bool isWorthHolding(const World& world, Place outpost) {
    int attack = 0;
    for (const Army& army : world.armies) {
        if (army.target == outpost && army.owner != world.current && army.leg == Leg::Outward)
            attack = std::max(attack, powerOf(army.troops));
    }
    return attack > 0 && attack < powerOf(world.defendersOf(outpost));
}

bool isDoomed(const World& world, const Army& army) {
    const int power = powerOf(troopsOnArrival(world, army));
    if (!world.isSite(army.target)) return power <= world.villages[army.target].defenceIn(world.arrivalOf(army));
    return world.siteAt(army.target).holder != army.owner && power <= powerOf(world.defendersOf(army.target));
}

/// Says whether it traded. It gives only what it would still have more of afterwards.
bool tradeSurplus(Game& game) {
    constexpr int kSurplus = 70;
    const Stock stock = game.world().mine().stock;
    const auto [least, most] = std::ranges::minmax(kResources, {}, [&](Resource resource) { return stock[resource]; });
    return stock[most] - stock[least] >= kSurplus && game.give(Trade{most, least});
}

/// For a kind of troop that it can't train yet, it gives up the least of the buildings that it has twice.
void makeRoomForTrainers(Game& game, const Plan& plan) {
    const Village& village = game.world().mine();
    const auto* missing = std::ranges::find_if(
        kTroops, [&](Troop troop) { return plan.mix[troop] > 0 && village.capacity()[troop] == 0; });
    if (missing == kTroops.end() || village.buildings.size() < kPlots) return;
    std::optional<int> least;
    for (int plot = 0; plot < kPlots; ++plot) {
        const Building building = village.buildings[plot];
        const bool twice = std::ranges::count(village.buildings, building.kind, &Building::kind) > 1;
        if (twice && (!least || building.level < village.buildings[*least].level)) least = plot;
    }
    if (least) game.give(Clear{*least});
}

}  // namespace

Troops troopsOnArrival(const World& world, const Army& army) {
    const auto clash = clashAhead(world, army);
    if (!clash) return army.troops;
    return clash->actor == army.owner ? army.troops - clash->battle.attackersLost : Troops{};
}

void recallArmies(Game& game, const Plan& plan) {
    const World& world = game.world();
    for (int index = static_cast<int>(world.armies.size()) - 1; index >= 0; --index) {
        const Army& army = world.armies[index];
        if (army.owner != world.current || army.leg == Leg::Homeward) continue;
        const bool comesHome =
            army.leg == Leg::Holding ? !isWorthHolding(world, army.target) : plan.watchful && isDoomed(world, army);
        if (comesHome) game.give(Recall{index});
    }
}

void raidSites(Game& game, const Plan& plan) {
    const World& world = game.world();
    if (world.round < plan.raidsSitesFrom) return;
    for (int parties = plan.raids ? 2 : 1; parties > 0; --parties) {
        std::optional<Send> best;
        int most = 0;
        // From its own seat on, so that all seats break ties alike.
        const int count = static_cast<int>(world.sites.size());
        for (int step = 0; step < count; ++step) {
            const Place place = world.seats() + (step + world.current * (count / world.seats())) % count;
            if (world.siteAt(place).holder == world.current || isBoundFor(world, place)) continue;
            const auto party = partyAgainst(world.defendersOf(place), world.mine().garrison);
            if (!party || (plan.watchful && wouldFall(world, world.mine().garrison - *party))) continue;
            const int worth = worthOfRaid(world, {world.current, place, *party});
            if (worth <= most) continue;
            most = worth;
            best = Send{place, *party};
        }
        if (!best) return;
        game.give(*best);
    }
}

void tradeAndRebuild(Game& game, const Plan& plan) {
    const World& world = game.world();
    const Village& village = world.mine();
    makeRoomForTrainers(game, plan);
    while (tradeSurplus(game)) manageVillage(game, plan);
    const bool wallsPay =
        costOf(village.garrison).total() * kPercentForAWallLevel / 100 > village.priceOfWalls().total();
    if (wallsPay || (plan.watchful && wouldFall(world, village.garrison))) game.give(Fortify{});
    for (const Troop troop : kTroops)
        game.give(
            KeepTraining{troop, plan.mix[troop] > 0 && world.round >= plan.investsUntil && troop != Troop::Catapult});
}

}  // namespace village
