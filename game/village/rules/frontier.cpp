#include "game/village/rules/frontier.hpp"

#include <algorithm>
#include <utility>

namespace village {
namespace {

constexpr int kMomentsInARound = 12;
// In the units of a location. Armies close in by at most a league in a moment.
constexpr int kReach = 100;
constexpr int kPeaceAtTheGates = 130;

int strideOf(const Army& army) {
    if (army.leg == Leg::Holding) return 0;
    return army.leg == Leg::Outward ? speedOf(army.troops) : -speedOf(army.troops);
}

/// An army's way through one round.
class Track {
public:
    Track(const World& world, const Army& army)
        : home_(world.locationOf(army.owner)),
          way_(world.locationOf(army.target) - home_),
          length_(kMomentsInARound * world.leaguesBetween(army.owner, army.target)),
          start_(kMomentsInARound * army.leagues),
          stride_(strideOf(army)) {}

    /// Nothing while it is at either end, where other rules hold.
    std::optional<engine::Point> at(int moment) const {
        const int along = std::clamp(start_ + stride_ * moment, 0, length_);
        const engine::Point gone{way_.x * along / length_, way_.y * along / length_};
        const bool atAnEnd =
            std::min(squaredDistance(gone, {}), squaredDistance(gone, way_)) < kPeaceAtTheGates * kPeaceAtTheGates;
        return atAnEnd ? std::nullopt : std::optional(home_ + gone);
    }

private:
    engine::Point home_;
    engine::Point way_;
    int length_;
    int start_;
    int stride_;
};

/// The stronger is the actor, and takes the other's loot.
News clash(Army& one, Army& other, engine::Point at, int turn) {
    Army& winner = powerOf(one.troops) >= powerOf(other.troops) ? one : other;
    Army& loser = &winner == &one ? other : one;
    Battle battle = fightInTheOpen(winner.troops, loser.troops, {});
    battle.loot = std::exchange(loser.loot, {});
    const News news{turn, Happening::Clash, winner.owner, winner.target, winner.troops, battle, loser.owner, at};
    winner.troops -= battle.attackersLost;
    winner.loot += battle.loot;
    loser.troops = {};
    return news;
}

/// `onClash` is told of each, and of the indices of both armies.
template <class OnClash>
void march(const World& world, std::vector<Army>& armies, OnClash onClash) {
    std::vector<Track> tracks;
    std::vector<int> strides;
    for (const Army& army : armies) {
        if (world.map == MapKind::Frontier) tracks.emplace_back(world, army);
        strides.push_back(strideOf(army));
    }
    for (int moment = 1; moment <= kMomentsInARound; ++moment) {
        for (std::size_t one = 0; one < tracks.size(); ++one) {
            const auto here = tracks[one].at(moment);
            for (std::size_t other = 0; here && other < one && armies[one].troops.total() > 0; ++other) {
                if (armies[other].owner == armies[one].owner || armies[other].troops.total() == 0) continue;
                const auto there = tracks[other].at(moment);
                if (there && squaredDistance(*here, *there) < kReach * kReach)
                    onClash(clash(armies[other], armies[one], *here, world.turn), one, other);
            }
        }
    }
    for (std::size_t index = 0; index < armies.size(); ++index) {
        Army& army = armies[index];
        army.leagues = std::clamp(army.leagues + strides[index], 0, world.leaguesBetween(army.owner, army.target));
    }
}

}  // namespace

std::vector<Site> sitesFor(int seats) {
    constexpr int kRoomyUpTo = 4;
    const bool roomy = seats <= kRoomyUpTo;
    std::vector<Site> sites;
    for (Seat seat = 0; seat < seats; ++seat) {
        sites.push_back({SiteKind::Outpost, 2 * seat + 1, roomy ? 720 : 480, kOutpostGuards});
        if (roomy) sites.push_back({SiteKind::Camp, 2 * seat, 380, kCampGuards, kCampStock});
    }
    if (!roomy) sites.push_back({SiteKind::Camp, 0, 0, kCampGuards, kCampStock});
    return sites;
}

void tendSites(World& world) {
    for (Site& site : world.sites) {
        const Troops full = site.kind == SiteKind::Camp ? kCampGuards : kOutpostGuards;
        const auto* missing =
            std::ranges::find_if(kTroops, [&](Troop troop) { return site.guards[troop] < full[troop]; });
        if (missing != kTroops.end()) ++site.guards[*missing];
        if (site.kind != SiteKind::Camp) continue;
        site.stock += kCampIncome;
        for (int& amount : site.stock.values) amount = std::min(amount, kMostCampStock);
    }
}

void marchArmies(World& world) {
    march(world, world.armies, [&](const News& news, std::size_t, std::size_t) { world.news.push_back(news); });
    std::erase_if(world.armies, [](const Army& army) { return army.troops.total() == 0; });
}

std::optional<News> clashAhead(const World& world, const Army& army) {
    if (world.map != MapKind::Frontier) return std::nullopt;
    std::vector<Army> armies = world.armies;
    std::erase(armies, army);
    armies.push_back(army);
    std::optional<News> first;
    while (!first && armies.back().leagues < world.leaguesBetween(army.owner, army.target)) {
        march(world, armies, [&](const News& news, std::size_t one, std::size_t) {
            if (!first && one + 1 == armies.size()) first = news;
        });
    }
    return first;
}

}  // namespace village
