#include "game/village/rules/outlook.hpp"

#include <algorithm>
#include <numeric>

namespace village {
namespace {

bool isInTheField(const World& world, int army) {
    return world.armies[army].troops.total() > 0 && world.villages[world.armies[army].owner].stands();
}

/// One at a time, always the troop that adds most to the defence.
void trainAllPossible(Game& game) {
    const Village& village = game.world().mine();
    const auto defenceWith = [&](Troop troop) {
        return mostTrainable(village, troop) == 0 ? 0 : defenceOf(village.garrison + Troops::of(troop, 1), 1);
    };
    while (game.give(Train{std::ranges::max(kTroops, {}, defenceWith), 1})) {
    }
}

/// Follows the armies of one world through the episodes after it.
class ArmyTracker {
public:
    explicit ArmyTracker(const World& world)
        : viewer_(world.current), fates_(world.armies.size()), inTheField_(world.armies.size()) {
        std::iota(inTheField_.begin(), inTheField_.end(), 0);
    }

    /// `world` must have no fallen army in its list, as between turns.
    bool isDone(const World& world) const {
        for (std::size_t index = 0; index < inTheField_.size(); ++index) {
            if (world.armies[index].leg != Leg::Holding && fates_[inTheField_[index]].end == Fate::End::None)
                return false;
        }
        return true;
    }

    void noteTurnOf(Seat seat) { rivalHasMoved_ = rivalHasMoved_ || seat != viewer_; }

    void follow(const Episode& episode) {
        // No army sets out, and the list keeps its order, so those still in the field are told apart by their rank.
        std::vector<int> remaining;
        auto original = inTheField_.begin();
        for (int army = 0; army < std::ssize(episode.before.armies); ++army) {
            if (!isInTheField(episode.before, army)) continue;
            Fate& fate = fates_[*original];
            if (fate.end == Fate::End::None && std::ranges::count(episode.armies, army) > 0) note(fate, episode, army);
            if (isInTheField(episode.after, army)) remaining.push_back(*original);
            ++original;
        }
        inTheField_ = std::move(remaining);
    }

    Outlook fates() && { return std::move(fates_); }

private:
    void note(Fate& fate, const Episode& episode, int index) const {
        const World& world = episode.before;
        const Army& army = world.armies[index];
        fate.round = world.round;
        fate.isCertain = !rivalHasMoved_;
        if (episode.kind == Episode::Kind::Clash) {
            fate.clash = episode.news;
            fate.lostOnTheRoad += army.troops - episode.after.armies[index].troops;
            if (!isInTheField(episode.after, index)) fate.end = Fate::End::FallsOnTheRoad;
        } else if (army.leg == Leg::Homeward) {
            fate.end = Fate::End::ComesHome;
        } else if (!episode.news) {
            fate.end = Fate::End::Joins;
        } else {
            const bool atSite = world.isSite(army.target);
            fate.end = Fate::End::Fights;
            fate.fight = episode.news;
            fate.defence =
                atSite ? powerOf(world.defendersOf(army.target)) : world.villages[army.target].defenceIn(world.round);
        }
    }

    Seat viewer_;
    Outlook fates_;
    std::vector<int> inTheField_;  ///< indices into the first world's list
    bool rivalHasMoved_ = false;
};

}  // namespace

Outlook outlookOf(const World& world, std::optional<Seat> arming) {
    ArmyTracker tracker(world);
    Game game(world);
    while (!game.world().winner() && !tracker.isDone(game.world())) {
        if (game.world().current == arming) trainAllPossible(game);
        tracker.noteTurnOf(game.world().current);
        Chronicle chronicle;
        game.give(EndTurn{}, &chronicle);
        for (const Episode& episode : chronicle) tracker.follow(episode);
    }
    return std::move(tracker).fates();
}

}  // namespace village
