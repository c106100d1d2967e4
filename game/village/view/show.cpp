#include "game/village/view/show.hpp"

#include <cmath>

namespace village {
namespace {

/// Where the army comes to a halt: at its first clash, or after a round's march.
double haltOf(const World& world, const Army& army, std::span<const News> news) {
    if (army.leg == Leg::Holding) return army.leagues;
    const double length = world.leaguesBetween(army.owner, army.target);
    for (const News& clash : news) {
        const bool won = clash.actor == army.owner && clash.troops == army.troops && clash.target == army.target;
        const bool lost = clash.defender == army.owner && clash.battle.defendersLost == army.troops;
        if (clash.what != Happening::Clash || !(won || lost)) continue;
        const engine::Point home = world.locationOf(army.owner);
        return length * std::min(1.0, std::sqrt(1.0 * squaredDistance(home, clash.at) /
                                                squaredDistance(home, world.locationOf(army.target))));
    }
    return std::clamp(1.0 * army.leagues + (army.leg == Leg::Outward ? 1 : -1) * speedOf(army.troops), 0.0, length);
}

}  // namespace

bool concernsAHuman(const World& world, const News& news) {
    for (Seat seat = 0; seat < world.seats(); ++seat) {
        if (world.villages[seat].owner.mind == Mind::Human && news.concerns(seat)) return true;
    }
    return false;
}

int Act::steps() const {
    switch (kind) {
        case Kind::March: return 40;
        case Kind::Skirmish: return 24;
        case Kind::Battle: return 170;
    }
    return 1;
}

Show::Show(std::span<const Passage> passages, Seat viewer) {
    for (const auto& [before, news, marched] : passages) {
        Act act{.stage = before};
        act.stage.current = viewer;
        for (const Army& army : before.armies)
            act.leagues.push_back(marched ? haltOf(before, army, news) : army.leagues);
        if (marched && std::ranges::any_of(before.armies, [](const Army& army) { return army.leg != Leg::Holding; }))
            acts_.push_back(act);
        for (const News& each : news) {
            if (!each.isBattle()) continue;
            act.kind = concernsAHuman(before, each) || each.what == Happening::Destroyed ? Act::Kind::Battle
                                                                                         : Act::Kind::Skirmish;
            act.news = each;
            acts_.push_back(act);
        }
    }
}

bool Show::hasJustReached(float share) const {
    return step_ == static_cast<int>(std::ceil(share * static_cast<float>(act().steps())));
}

void Show::step() {
    if (!isOn() || ++step_ < act().steps()) return;
    acts_.pop_front();
    step_ = 0;
}

}  // namespace village
