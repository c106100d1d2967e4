#include "game/village/view/forecast.hpp"

#include "game/village/rules/frontier.hpp"

namespace village {
namespace {

using common::Placeholder;

/// What would happen before the army fought, if nobody gave another order.
struct Race {
    std::optional<Seat> strikesFirst;  ///< a rival whose army reaches us
    int turnsToPrepare = 0;            ///< of a village that is the target
};

Race raceOf(const World& world, const Send& send) {
    Race race;
    Game game(world);
    game.give(send);
    const int lastRound = world.arrivalOf({world.current, send.target, send.troops});
    const Seat fightsInTurnOf = world.isSite(send.target) ? world.current : send.target;
    while (game.give(EndTurn{}) && game.world().round <= lastRound) {
        const World& now = game.world();
        const bool fought = now.round == lastRound && now.hasBegun(fightsInTurnOf);
        if (fought && now.current != world.current) break;
        race.turnsToPrepare += now.current == send.target ? 1 : 0;
        for (const News& news : now.news) {
            const bool assault = news.what == Happening::Battle || news.what == Happening::Destroyed;
            if (assault && news.turn > world.turn && news.target == world.current && !race.strikesFirst)
                race.strikesFirst = news.actor;
        }
        if (fought) break;
    }
    return race;
}

void addRace(std::vector<ReportLine>& lines, const World& world, const Send& send) {
    const Race race = raceOf(world, send);
    const auto coming = std::ranges::find_if(
        world.armies, [&](const Army& army) { return army.target == world.current && army.leg == Leg::Outward; });
    if (race.strikesFirst) {
        lines.push_back(
            {tr("{actor} strikes first, while these are away.", {{"actor", nameOf(world, *race.strikesFirst)}}),
             Tone::Bad});
    } else if (coming != world.armies.end()) {
        lines.push_back({tr("You strike first, before {actor} reaches you.", {{"actor", nameOf(world, coming->owner)}}),
                         Tone::Notable});
    }
    if (world.isSite(send.target)) return;
    lines.push_back({race.turnsToPrepare == 0 ? tr("You strike before they can train anyone.")
                                              : trn("They move first, and train for {n} turn.",
                                                    "They move first, and train for {n} turns.", race.turnsToPrepare),
                     Tone::Notable});
}

ReportLine verdictOf(const Battle& battle, int arrival, Troops troops, int defence) {
    const std::initializer_list<Placeholder> figures{
        {"round", arrival}, {"power", powerOf(troops)}, {"defence", defence}};
    if (battle.isWon()) return {tr("Victory in round {round}: power {power} against {defence}.", figures), Tone::Good};
    return {tr("Defeat in round {round}: power {power} against {defence}.", figures), Tone::Bad};
}

std::string spoilsOf(const World& world, Place target, const Battle& battle) {
    const Placeholder loot{"stock", wordsFor(battle.loot)};
    if (!battle.isWon()) return tr("They lose {troops}. No loot.", {{"troops", wordsFor(battle.defendersLost)}});
    if (!world.isSite(target))
        return battle.damage >= world.villages[target].health
                   ? tr("It falls. Loot: {stock}.", {loot})
                   : tr("{damage} damage. Loot: {stock}.", {{"damage", battle.damage}, loot});
    if (world.siteAt(target).kind == SiteKind::Camp) return tr("Loot: {stock}.", {loot});
    return tr("It is yours: {stock} a turn.", {{"stock", wordsFor(kOutpostIncome)}});
}

std::string garrisonText(Troops defenders, bool atSite) {
    const Placeholder troops{"troops", wordsFor(defenders)};
    if (atSite) return tr("There today: {troops}.", {troops});
    return defenders.total() == 0 ? tr("There today: only villagers.")
                                  : tr("There today: villagers, {troops}.", {troops});
}

ReportLine purposeOf(const World& world, Place target) {
    if (!world.isSite(target))
        return {tr("Each turn they can add {troops}.", {{"troops", wordsFor(world.villages[target].capacity())}})};
    const Site& site = world.siteAt(target);
    if (site.kind == SiteKind::Camp) return {tr("It holds {stock}.", {{"stock", wordsFor(site.stock)}})};
    return {tr("It makes {stock} a turn.", {{"stock", wordsFor(kOutpostIncome)}})};
}

}  // namespace

std::vector<ReportLine> forecastOf(const World& world, const Send& send) {
    const bool atSite = world.isSite(send.target);
    const Troops defenders = atSite ? world.defendersOf(send.target) : world.villages[send.target].garrison;
    const ReportLine garrison{garrisonText(defenders, atSite)};
    if (send.troops.total() == 0)
        return {garrison, purposeOf(world, send.target), {tr("Choose troops to see a forecast.")}};

    std::vector<ReportLine> lines;
    Army army{world.current, send.target, send.troops};
    const int arrival = world.arrivalOf(army);
    if (const auto clash = clashAhead(world, army)) {
        const bool stronger = clash->actor == army.owner;
        const Placeholder enemy{"actor", nameOf(world, stronger ? *clash->defender : clash->actor)};
        const Troops lost = stronger ? clash->battle.attackersLost : army.troops;
        if (lost == army.troops)
            return {{tr("On the way, {actor}'s army wipes it out.", {enemy}), Tone::Bad}, garrison};
        lines.push_back({tr("On the way it beats {actor}, and loses {troops}.", {enemy, {"troops", wordsFor(lost)}}),
                         Tone::Notable});
        army.troops -= lost;
    }
    if (atSite && world.siteAt(send.target).holder == world.current) {
        lines.push_back({tr("They join its defence in round {round}.", {{"round", arrival}}), Tone::Good});
        lines.push_back(garrison);
        return lines;
    }
    const Village* village = atSite ? nullptr : &world.villages[send.target];
    const Battle battle = atSite ? fightInTheOpen(army.troops, defenders, world.siteAt(send.target).stock)
                                 : fight(army.troops, defenders, village->stock, arrival, village->walls);
    const int defence = atSite ? powerOf(defenders) : village->defenceIn(arrival);
    lines.push_back(verdictOf(battle, arrival, army.troops, defence));
    if (!atSite && defence != village->defenceIn(world.round))
        lines.push_back({tr("Today's shield is {today}; the walls weaken until then.",
                            {{"today", village->defenceIn(world.round)}})});
    addRace(lines, world, send);
    lines.push_back({tr("You lose {troops}.", {{"troops", wordsFor(battle.attackersLost)}})});
    lines.push_back({spoilsOf(world, send.target, battle)});
    lines.push_back(garrison);
    return lines;
}

}  // namespace village
