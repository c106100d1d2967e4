#include "game/village/rules/game.hpp"

#include <utility>

#include "engine/core/random.hpp"
#include "game/village/rules/frontier.hpp"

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

std::optional<Refusal> refusalOf(const World& world, const Train& order) {
    const Village& village = world.mine();
    const int capacity = village.capacity()[order.troop];
    const int left = capacity - village.trained[order.troop];
    if (capacity == 0) return Refusal{.cause = Cause::NoTrainer, .troop = order.troop};
    if (order.count < 1) return Refusal{Cause::NoCount};
    if (order.count > left) return Refusal{.cause = Cause::TooMany, .left = std::max(0, left)};
    return shortfall(village.stock, factsOf(order.troop).cost * order.count);
}

std::optional<Refusal> refusalOf(const World& world, const Send& order) {
    if (order.target == world.current) return Refusal{Cause::OwnVillage};
    if (!world.isTarget(order.target)) return Refusal{Cause::NoVillage};
    if (!order.troops.covers({}) || !world.mine().garrison.covers(order.troops)) return Refusal{Cause::TroopsMissing};
    if (order.troops.total() == 0) return Refusal{Cause::NoTroops};
    return std::nullopt;
}

std::optional<Refusal> refusalOf(const World& world, const Build& order) {
    if (world.mine().buildings.size() >= kPlots) return Refusal{Cause::NoFreePlot};
    return shortfall(world.mine().stock, world.mine().priceToBuild(order.kind));
}

std::optional<Refusal> refusalOf(const World& world, const Clear& order) {
    if (order.plot < 0 || order.plot >= std::ssize(world.mine().buildings)) return Refusal{Cause::NothingBuilt};
    return std::nullopt;
}

std::optional<Refusal> refusalOf(const World& world, const Upgrade& order) {
    if (const auto empty = refusalOf(world, Clear{order.plot})) return empty;
    if (world.mine().buildings[order.plot].level == kTopLevel) return Refusal{Cause::TopLevel};
    return shortfall(world.mine().stock, world.mine().priceToUpgrade(order.plot));
}

std::optional<Refusal> refusalOf(const World& world, const Recall& order) {
    if (order.army < 0 || order.army >= std::ssize(world.armies) || world.armies[order.army].owner != world.current)
        return Refusal{Cause::NoArmy};
    if (world.armies[order.army].leg == Leg::Homeward) return Refusal{Cause::OnItsWayHome};
    return std::nullopt;
}

std::optional<Refusal> refusalOf(const World& world, const Fortify& /*order*/) {
    if (world.mine().walls == kTopWalls) return Refusal{Cause::TopLevel};
    return shortfall(world.mine().stock, world.mine().priceOfWalls());
}

std::optional<Refusal> refusalOf(const World& world, const Trade& order) {
    if (order.given == order.taken) return Refusal{Cause::SameResource};
    return shortfall(world.mine().stock, Stock::of(order.given, kTradeGiven));
}

/// The other orders can always be given.
template <class AnyOrder>
std::optional<Refusal> refusalOf(const World& /*world*/, const AnyOrder& /*order*/) {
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

Game::Game(std::span<const Player> players, std::uint64_t seed, MapKind map) : world_{seed, {kLandYields}} {
    checkPlayerCount(std::ssize(players));
    engine::Random random(seed);
    for (int last = 2; last > 0; --last)
        std::swap(world_.yields.values[last], world_.yields.values[random.below(last + 1)]);
    for (const Player& player : players) {
        world_.villages.push_back({player});
        for (const BuildingKind kind : kStartingBuildings) world_.villages.back().buildings.push_back({kind});
    }
    world_.map = map;
    if (map == MapKind::Frontier) world_.sites = sitesFor(world_.seats());
    noteStrengths();
    beginTurn();
}

std::optional<Refusal> Game::refusal(const Order& order) const {
    if (world_.winner()) return Refusal{Cause::GameOver};
    return std::visit([this](const auto& specific) { return refusalOf(world_, specific); }, order);
}

bool Game::give(const Order& order, Chronicle* chronicle) {
    if (refusal(order)) return false;
    chronicle_ = chronicle;
    std::visit([this](const auto& specific) { carryOut(specific); }, order);
    chronicle_ = nullptr;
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

void Game::carryOut(const Recall& order) {
    Army& army = world_.armies[order.army];
    army.leg = Leg::Homeward;
    if (army.leagues > 0) return;
    mine().garrison += army.troops;  // it hasn't left yet
    world_.armies.erase(world_.armies.begin() + order.army);
}

void Game::carryOut(const Fortify& /*order*/) {
    mine().stock -= mine().priceOfWalls();
    ++mine().walls;
}

void Game::carryOut(const Clear& order) {
    mine().buildings.erase(mine().buildings.begin() + order.plot);
}

void Game::carryOut(const Trade& order) {
    mine().stock += Stock::of(order.taken, kTradeTaken) - Stock::of(order.given, kTradeGiven);
}

void Game::carryOut(const KeepTraining& order) {
    mine().keepsTraining[static_cast<int>(order.troop)] = order.on;
}

/// One of each in turn, so that they share the stock.
void Game::followStandingOrders() {
    for (bool trained = true; trained;) {
        trained = false;
        for (const Troop troop : kTroops) {
            if (!mine().keepsTraining[static_cast<int>(troop)] || mostTrainable(mine(), troop) == 0) continue;
            carryOut(Train{troop, 1});
            trained = true;
        }
    }
}

void Game::carryOut(const Surrender& /*order*/) {
    announce(Happening::Surrendered, {world_.current, world_.current});
    eliminate();
    carryOut(EndTurn{});
}

void Game::carryOut(const EndTurn& /*order*/) {
    followStandingOrders();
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
    marchArmies(world_, chronicle_);
    tendSites(world_);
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
    for (int index = 0; index < std::ssize(world_.armies); ++index) {
        const Army& army = world_.armies[index];
        if (army.owner == seat && army.leg == Leg::Homeward && army.leagues == 0) arrive(index);
    }
    for (int index = 0; index < std::ssize(world_.armies) && mine().stands(); ++index) {
        const Army& army = world_.armies[index];
        const bool isThere = army.leg == Leg::Outward && army.leagues >= world_.leaguesBetween(army.owner, army.target);
        if (isThere && (world_.isSite(army.target) ? army.owner : army.target) == seat) arrive(index);
    }
    std::erase_if(world_.armies, [](const Army& army) { return army.troops.total() == 0; });
    if (!mine().stands()) return eliminate();
    mine().stock += world_.incomeOf(seat);
    mine().trained = {};
}

void Game::arrive(int index) {
    if (chronicle_ != nullptr) chronicle_->push_back({.before = world_, .armies = {index}});
    Army& army = world_.armies[index];
    if (army.leg == Leg::Homeward) {
        unload(army);
    } else if (world_.isSite(army.target)) {
        reachSite(army);
    } else {
        assault(army);
    }
    if (chronicle_ == nullptr) return;
    Episode& episode = chronicle_->back();
    episode.after = world_;
    if (world_.news.size() > episode.before.news.size()) episode.news = world_.news.back();
}

void Game::unload(Army& army) {
    announce(Happening::CameHome, army, {.loot = army.loot});
    mine().stock += army.loot;
    mine().garrison += std::exchange(army.troops, {});
}

void Game::assault(Army& army) {
    const Battle battle = fight(army.troops, mine().garrison, mine().stock, world_.round, mine().walls);
    mine().garrison -= battle.defendersLost;
    mine().stock -= battle.loot;
    mine().health -= std::min(mine().health, battle.damage);
    announce(mine().stands() ? Happening::Battle : Happening::Destroyed, army, battle);
    army.troops -= battle.attackersLost;
    army.loot += battle.loot;
    army.leg = Leg::Homeward;
}

void Game::reachSite(Army& army) {
    Site& site = world_.siteAt(army.target);
    const auto holding = std::ranges::find_if(world_.armies, [&](const Army& other) {
        return other.target == army.target && other.leg == Leg::Holding && other.troops.total() > 0;
    });
    Troops nobody;
    Troops& garrison = holding != world_.armies.end() ? holding->troops : nobody;
    if (site.holder == army.owner) {
        army.troops += std::exchange(garrison, {});
        if (holding != world_.armies.end()) army.loot += std::exchange(holding->loot, {});
        army.leg = Leg::Holding;
        return;
    }
    const Battle battle = fightInTheOpen(army.troops, site.guards + garrison, site.stock);
    announce(Happening::SiteBattle, army, battle);
    world_.news.back().defender = site.holder;
    for (const Troop troop : kTroops) {
        const int guardsLost = std::min(site.guards[troop], battle.defendersLost[troop]);
        site.guards[troop] -= guardsLost;
        garrison[troop] -= battle.defendersLost[troop] - guardsLost;
    }
    site.stock -= battle.loot;
    army.troops -= battle.attackersLost;
    army.loot += battle.loot;
    army.leg = site.kind == SiteKind::Outpost ? Leg::Holding : Leg::Homeward;
    if (site.kind == SiteKind::Outpost && battle.isWon()) site.holder = army.owner;
}

/// The current player is out. Their armies disband, and those on the way to them turn back.
void Game::eliminate() {
    mine().health = 0;
    mine().stock = {};
    mine().garrison = {};
    for (Site& site : world_.sites) {
        if (site.holder == world_.current) site.holder.reset();
    }
    std::erase_if(world_.armies, [this](const Army& army) { return army.owner == world_.current; });
    for (Army& army : world_.armies) {
        if (army.target != world_.current || army.leg != Leg::Outward) continue;
        army.leg = Leg::Homeward;
        announce(Happening::TurnedBack, army);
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
