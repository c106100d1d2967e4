#include "game/village/rules/game.hpp"

#include <utility>

#include "engine/core/overloaded.hpp"
#include "engine/core/random.hpp"

namespace village {
namespace {

using engine::concat;
using Cause = Refusal::Cause;

std::optional<Refusal> shortfall(Stock stock, Stock price) {
    if (stock.covers(price)) return std::nullopt;
    Stock missing;
    for (const Resource resource : kResources) missing[resource] = std::max(0, price[resource] - stock[resource]);
    return Refusal{Cause::TooDear, missing};
}

std::optional<Refusal> refusalOf(const Village& village, const Train& order) {
    const int capacity = village.capacity()[order.troop];
    const int left = capacity - village.trained[order.troop];
    if (capacity == 0) return Refusal{.cause = Cause::NoTrainer, .troop = order.troop};
    if (order.count < 1) return Refusal{Cause::NoCount};
    if (order.count > left) return Refusal{.cause = Cause::TooMany, .left = std::max(0, left)};
    return shortfall(village.stock, factsOf(order.troop).cost * order.count);
}

std::optional<Refusal> refusalOf(const World& world, const Send& order) {
    if (order.target < 0 || order.target >= world.seats() || !world.villages[order.target].stands())
        return Refusal{Cause::NoVillage};
    if (order.target == world.current) return Refusal{Cause::OwnVillage};
    if (!order.troops.covers({}) || !world.mine().garrison.covers(order.troops)) return Refusal{Cause::TroopsMissing};
    if (order.troops.total() == 0) return Refusal{Cause::NoTroops};
    return std::nullopt;
}

}  // namespace

void checkPlayerCount(std::ptrdiff_t count) {
    if (count < kFewestPlayers || count > kMostPlayers)
        throw std::invalid_argument(
            concat("a game takes ", kFewestPlayers, " to ", kMostPlayers, " players, not ", count));
}

int mostTrainable(const Village& village, Troop troop) {
    int most = village.capacity()[troop] - village.trained[troop];
    for (const Resource resource : kResources) {
        if (const int price = factsOf(troop).cost[resource]; price > 0)
            most = std::min(most, village.stock[resource] / price);
    }
    return std::max(0, most);
}

Game::Game(std::span<const Player> players, std::uint64_t seed) : world_{seed, {kLandYields}} {
    checkPlayerCount(std::ssize(players));
    engine::Random random(seed);
    for (int last = 2; last > 0; --last)
        std::swap(world_.yields.values[last], world_.yields.values[random.below(last + 1)]);
    for (const Player& player : players) {
        world_.villages.push_back({player});
        for (const BuildingKind kind : kStartingBuildings) world_.villages.back().buildings.push_back({kind});
    }
    noteStrengths();
    beginTurn();
}

std::optional<Refusal> Game::refusal(const Order& order) const {
    if (world_.winner()) return Refusal{Cause::GameOver};
    const Village& village = world_.mine();
    return std::visit(engine::Overloaded{[&](const Build& build) -> std::optional<Refusal> {
                                             if (village.buildings.size() >= kPlots) return Refusal{Cause::NoFreePlot};
                                             return shortfall(village.stock, village.priceToBuild(build.kind));
                                         },
                                         [&](const Upgrade& upgrade) -> std::optional<Refusal> {
                                             if (upgrade.plot < 0 || upgrade.plot >= std::ssize(village.buildings))
                                                 return Refusal{Cause::NothingBuilt};
                                             if (village.buildings[upgrade.plot].level == kTopLevel)
                                                 return Refusal{Cause::TopLevel};
                                             return shortfall(village.stock, village.priceToUpgrade(upgrade.plot));
                                         },
                                         [&](const Train& train) { return refusalOf(village, train); },
                                         [&](const Send& send) { return refusalOf(world_, send); },
                                         [](const auto&) { return std::optional<Refusal>(); }},
                      order);
}

bool Game::give(const Order& order) {
    if (refusal(order)) return false;
    std::visit([this](const auto& specific) { carryOut(specific); }, order);
    return true;
}

void Game::carryOut(const Build& order) {
    mine().stock -= mine().priceToBuild(order.kind);
    mine().buildings.push_back({order.kind});
}

void Game::carryOut(const Upgrade& order) {
    mine().stock -= mine().priceToUpgrade(order.plot);
    ++mine().buildings[order.plot].level;
}

void Game::carryOut(const Train& order) {
    const Troops recruits = Troops::of(order.troop, order.count);
    mine().stock -= costOf(recruits);
    mine().garrison += recruits;
    mine().trained += recruits;
}

void Game::carryOut(const Send& order) {
    mine().garrison -= order.troops;
    world_.armies.push_back({world_.current, order.target, order.troops});
}

void Game::carryOut(const Surrender& /*order*/) {
    announce(Happening::Surrendered, {world_.current, world_.current});
    eliminate();
    carryOut(EndTurn{});
}

void Game::carryOut(const EndTurn& /*order*/) {
    mine().lastTurn = world_.turn;
    while (!world_.winner()) {
        ++world_.turn;
        world_.current = (world_.current + 1) % world_.seats();
        if (world_.current == world_.first) beginRound();
        if (mine().stands()) beginTurn();
        if (mine().stands()) return;
    }
    noteStrengths();
}

void Game::beginRound() {
    march();
    noteStrengths();
    ++world_.round;
    do {
        world_.first = world_.current = (world_.current + 1) % world_.seats();
    } while (!mine().stands());
    std::erase_if(world_.news, [this](const News& news) {
        return std::ranges::none_of(
            world_.villages, [&](const Village& village) { return village.stands() && village.lastTurn < news.turn; });
    });
}

void Game::beginTurn() {
    const Seat seat = world_.current;
    for (Army& army : world_.armies) {
        if (army.owner != seat || army.leg != Leg::Homeward || army.leagues > 0) continue;
        announce(Happening::CameHome, army, {.loot = army.loot});
        mine().stock += army.loot;
        mine().garrison += std::exchange(army.troops, {});
    }
    for (Army& army : world_.armies) {
        if (army.target == seat && army.leg == Leg::Outward && mine().stands() &&
            army.leagues == world_.leaguesBetween(army.owner, seat))
            assault(army);
    }
    std::erase_if(world_.armies, [](const Army& army) { return army.troops.total() == 0; });
    if (!mine().stands()) return eliminate();
    mine().stock += world_.incomeOf(seat);
    mine().trained = {};
}

void Game::assault(Army& army) {
    const Battle battle = fight(army.troops, mine().garrison, mine().stock, world_.round);
    mine().garrison -= battle.defendersLost;
    mine().stock -= battle.loot;
    mine().health -= std::min(mine().health, battle.damage);
    announce(mine().stands() ? Happening::Battle : Happening::Destroyed, army, battle);
    army.troops -= battle.attackersLost;
    army.loot = battle.loot;
    army.leg = Leg::Homeward;
}

/// The current player is out. Their armies disband, and those on the way to them turn back.
void Game::eliminate() {
    mine().health = 0;
    mine().stock = {};
    mine().garrison = {};
    std::erase_if(world_.armies, [this](const Army& army) { return army.owner == world_.current; });
    for (Army& army : world_.armies) {
        if (army.target != world_.current || army.leg != Leg::Outward) continue;
        army.leg = Leg::Homeward;
        announce(Happening::TurnedBack, army);
    }
}

void Game::march() {
    for (Army& army : world_.armies) {
        const int stride = (army.leg == Leg::Outward ? 1 : -1) * speedOf(army.troops);
        army.leagues = std::clamp(army.leagues + stride, 0, world_.leaguesBetween(army.owner, army.target));
    }
}

void Game::noteStrengths() {
    for (Seat seat = 0; seat < world_.seats(); ++seat) {
        std::vector<int>& strengths = world_.villages[seat].strengths;
        if (strengths.empty() || strengths.back() > 0) strengths.push_back(world_.strengthOf(seat));
    }
}

void Game::announce(Happening what, const Army& army, const Battle& battle) {
    world_.news.push_back({world_.turn, what, army.owner, army.target, army.troops, battle});
}

}  // namespace village
