#include "game/village/view/show.hpp"

#include <cmath>

namespace village {
namespace {

/// As a share of a round's march, by the army that goes furthest.
double lengthOf(const Act& march) {
    double length = 0;
    for (std::size_t index = 0; index < march.from.size(); ++index) {
        const Troops troops = march.stage.armies[index].troops;
        if (troops.total() > 0)
            length = std::max(length, std::abs(march.to[index] - march.from[index]) / speedOf(troops));
    }
    return length;
}

}  // namespace

std::vector<double> leaguesIn(const World& world) {
    std::vector<double> leagues;
    leagues.reserve(world.armies.size());
    for (const Army& army : world.armies) leagues.push_back(army.leagues);
    return leagues;
}

bool concernsAHuman(const World& world, const News& news) {
    for (Seat seat = 0; seat < world.seats(); ++seat) {
        if (world.villages[seat].owner.mind == Mind::Human && news.concerns(seat)) return true;
    }
    return false;
}

int Act::steps() const {
    switch (kind) {
        case Kind::March: return 6 + static_cast<int>(34 * length);
        case Kind::Skirmish: return 24;
        case Kind::Battle: return 170;
    }
    return 1;
}

Show::Show(const Chronicle& chronicle, Seat viewer) {
    std::optional<std::vector<double>> marched;  // so far in this round
    for (const Episode& episode : chronicle) {
        Act act{.stage = episode.before, .after = episode.before, .from = marched.value_or(leaguesIn(episode.before))};
        act.stage.current = act.after.current = viewer;
        act.to = episode.kind == Episode::Kind::Arrival ? act.from : episode.leagues;
        act.length = lengthOf(act);
        if (act.length > 0) acts_.push_back(act);
        marched = episode.kind == Episode::Kind::Clash ? std::optional(episode.leagues) : std::nullopt;
        if (!episode.news || !episode.news->isBattle()) continue;

        act.news = *episode.news;
        const bool isShownInFull = concernsAHuman(act.stage, act.news) || act.news.what == Happening::Destroyed;
        act.kind = isShownInFull ? Act::Kind::Battle : Act::Kind::Skirmish;
        act.from = act.to;
        act.after = episode.after;
        act.after.current = viewer;
        acts_.push_back(act);
    }
}

std::vector<double> Show::leagues() const {
    std::vector<double> leagues = act().from;
    for (std::size_t army = 0; army < leagues.size(); ++army)
        leagues[army] = std::lerp(leagues[army], act().to[army], 1.0 * progress());
    return leagues;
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
