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

/// Two hostile armies within reach of each other, by their indices.
struct Meeting {
    int one = 0;
    int other = 0;
    engine::Point at;
    int moment = 0;
};

/// One round's march. It refers to the armies, and keeps their speeds as they were when it began.
class March {
public:
    March(const World& world, std::vector<Army>& armies) : world_(world), armies_(armies) {
        for (const Army& army : armies) strides_.push_back(strideOf(army));
    }

    /// `onMeeting` is called for each, in the order of time, and must have them fight.
    template <class OnMeeting>
    void findMeetings(OnMeeting onMeeting) const {
        if (world_.map != MapKind::Frontier) return;
        std::vector<Track> tracks;
        tracks.reserve(armies_.size());
        for (const Army& army : armies_) tracks.emplace_back(world_, army);
        for (int moment = 1; moment <= kMomentsInARound; ++moment) {
            for (int one = 0; one < std::ssize(tracks); ++one) {
                const auto here = tracks[one].at(moment);
                for (int other = 0; here && other < one && armies_[one].troops.total() > 0; ++other) {
                    if (armies_[other].owner == armies_[one].owner || armies_[other].troops.total() == 0) continue;
                    const auto there = tracks[other].at(moment);
                    if (there && squaredDistance(*here, *there) < kReach * kReach)
                        onMeeting(Meeting{one, other, *here, moment});
                }
            }
        }
    }

    News fight(const Meeting& meeting) {
        return clash(armies_[meeting.other], armies_[meeting.one], meeting.at, world_.turn);
    }

    /// From home, for each army.
    std::vector<double> leaguesAt(double moment) const {
        std::vector<double> leagues;
        for (std::size_t index = 0; index < armies_.size(); ++index) {
            const Army& army = armies_[index];
            leagues.push_back(std::clamp(army.leagues + strides_[index] * moment / kMomentsInARound, 0.0,
                                         1.0 * world_.leaguesBetween(army.owner, army.target)));
        }
        return leagues;
    }

    void finish() {
        const std::vector<double> leagues = leaguesAt(kMomentsInARound);
        for (std::size_t index = 0; index < armies_.size(); ++index)
            armies_[index].leagues = static_cast<int>(leagues[index]);
    }

private:
    const World& world_;
    std::vector<Army>& armies_;
    std::vector<int> strides_;
};

}  // namespace

std::vector<Site> sitesFor(int seats) {
    std::vector<Site> sites;
    for (Seat seat = 0; seat < seats; ++seat) {
        sites.push_back({SiteKind::Outpost, 2 * seat + 1, 720, kOutpostGuards});
        sites.push_back({SiteKind::Camp, 2 * seat, seats <= 4 ? 380 : 420, kCampGuards, kCampStock});
    }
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

void marchArmies(World& world, Chronicle* chronicle) {
    March march(world, world.armies);
    march.findMeetings([&](const Meeting& meeting) {
        // Half a moment earlier, they can't have passed each other yet.
        if (chronicle != nullptr)
            chronicle->push_back({.kind = Episode::Kind::Clash,
                                  .before = world,
                                  .armies = {meeting.other, meeting.one},
                                  .leagues = march.leaguesAt(meeting.moment - 0.5)});
        world.news.push_back(march.fight(meeting));
        if (chronicle == nullptr) return;
        chronicle->back().after = world;
        chronicle->back().news = world.news.back();
    });
    if (chronicle != nullptr)
        chronicle->push_back({.kind = Episode::Kind::Halt,
                              .before = world,
                              .after = world,
                              .leagues = march.leaguesAt(kMomentsInARound)});
    march.finish();
    std::erase_if(world.armies, [](const Army& army) { return army.troops.total() == 0; });
}

std::optional<News> clashAhead(const World& world, const Army& army) {
    if (world.map != MapKind::Frontier) return std::nullopt;
    std::vector<Army> armies = world.armies;
    std::erase(armies, army);
    armies.push_back(army);
    std::optional<News> first;
    while (!first && armies.back().leagues < world.leaguesBetween(army.owner, army.target)) {
        March march(world, armies);
        march.findMeetings([&](const Meeting& meeting) {
            const News news = march.fight(meeting);
            if (!first && meeting.one + 1 == std::ssize(armies)) first = news;
        });
        march.finish();
    }
    return first;
}

}  // namespace village
