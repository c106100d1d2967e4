#include "game/village/rules/world.hpp"

#include <cmath>
#include <numbers>

namespace village {

Troops Village::capacity() const {
    Troops troops;
    for (const Building building : buildings) {
        if (const auto* troop = std::get_if<Troop>(&factsOf(building.kind).product))
            troops[*troop] += building.output();
    }
    return troops;
}

Stock Village::priceToBuild(BuildingKind kind) const {
    return factsOf(kind).cost * static_cast<int>(1 + std::ranges::count(buildings, kind, &Building::kind));
}

Stock Village::priceToUpgrade(int plot) const {
    return factsOf(buildings[plot].kind).cost * kLevelPrices[buildings[plot].level];
}

std::optional<Seat> World::winner() const {
    if (std::ranges::count_if(villages, &Village::stands) != 1) return std::nullopt;
    return static_cast<Seat>(std::ranges::find_if(villages, &Village::stands) - villages.begin());
}

Troops World::defendersOf(Place site) const {
    Troops troops = siteAt(site).guards;
    for (const Army& army : armies) {
        if (army.target == site && army.leg == Leg::Holding) troops += army.troops;
    }
    return troops;
}

engine::Point World::locationOf(Place place) const {
    const int bearing = isSite(place) ? siteAt(place).bearing : 2 * place;
    const int radius = isSite(place) ? siteAt(place).radius : kRadius;
    const double angle =
        std::numbers::pi * bearing / seats() + (seats() == 2 ? 0.5 : std::numbers::pi / seats() - std::numbers::pi / 2);
    return {static_cast<int>(std::lround(-radius * std::cos(angle))),
            static_cast<int>(std::lround(radius * std::sin(-angle)))};
}

/// From the bearings, not the rounded locations, so that it is the same all round the ring.
int World::leaguesBetween(Seat home, Place place) const {
    using std::numbers::pi;
    if (!isSite(place))
        return static_cast<int>(std::lround(kMapLeagues * std::sin(pi * std::abs(home - place) / seats())));
    const int apart = std::abs(siteAt(place).bearing - 2 * home);
    const double radius = 1.0 * siteAt(place).radius / kRadius;
    const double cosine = std::cos(pi * std::min(apart, 2 * seats() - apart) / seats());
    return static_cast<int>(std::lround(kMapLeagues / 2.0 * std::sqrt(1 + radius * radius - 2 * radius * cosine)));
}

int World::arrivalOf(const Army& army) const {
    const int left = army.leg == Leg::Outward ? leaguesBetween(army.owner, army.target) - army.leagues : army.leagues;
    const Seat end = army.leg == Leg::Outward && !isSite(army.target) ? army.target : army.owner;
    const int speed = speedOf(army.troops);
    return round + std::max((left + speed - 1) / speed, hasBegun(end) ? 1 : 0);
}

Stock World::yieldOf(Building building) const {
    const auto* resource = std::get_if<Resource>(&factsOf(building.kind).product);
    return resource != nullptr ? Stock::of(*resource, building.output() * yields[*resource] / 100) : Stock{};
}

Stock World::incomeOf(Seat seat) const {
    Stock income;
    for (const Building building : villages[seat].buildings) income += yieldOf(building);
    return income + kOutpostIncome * static_cast<int>(std::ranges::count(sites, seat, &Site::holder));
}

int World::strengthOf(Seat seat) const {
    if (!villages[seat].stands()) return 0;
    Stock worth = costOf(villages[seat].garrison);
    for (const Army& army : armies) {
        if (army.owner == seat) worth += costOf(army.troops);
    }
    for (const auto [kind, level] : villages[seat].buildings) {
        for (int paid = 0; paid < level; ++paid) worth += factsOf(kind).cost * kLevelPrices[paid];
    }
    return worth.total();
}

}  // namespace village
