#include "game/village/view/forecast.hpp"

#include "game/village/view/wording.hpp"

namespace village {
namespace {

using common::Placeholder;
using common::sentences;

std::string garrisonText(Troops defenders, bool atSite) {
    const Placeholder troops{"troops", wordsFor(defenders)};
    if (atSite) return tr("There today: {troops}.", {troops});
    return defenders.total() == 0 ? tr("There today: only villagers.")
                                  : tr("There today: villagers, {troops}.", {troops});
}

std::string purposeOf(const World& world, Place target) {
    if (!world.isSite(target))
        return tr("Each turn they can add {troops}.", {{"troops", wordsFor(world.villages[target].capacity())}});
    const Site& site = world.siteAt(target);
    if (site.kind == SiteKind::Camp) return tr("It holds {stock}.", {{"stock", wordsFor(site.stock)}});
    return tr("It makes {stock} a turn.", {{"stock", wordsFor(kOutpostIncome)}});
}

std::string spoilsOf(const World& world, const Fate& fate) {
    const News& fight = *fate.fight;
    const Placeholder loot{"loot", fight.battle.loot.total()};
    const Placeholder damage{"damage", fight.battle.damage};
    if (fate.destroys()) return tr("The village falls.");
    if (!world.isSite(fight.target))
        return overruns(powerOf(fight.troops), fate.defence)
                   ? tr("You overrun it: {damage} damage, and {loot} loot.", {damage, loot})
                   : tr("You do {damage} damage and take {loot} loot.", {damage, loot});
    return world.siteAt(fight.target).kind == SiteKind::Camp ? tr("You take {loot} loot.", {loot}) : tr("It is yours.");
}

std::string outcomeOf(const World& world, const Fate& fate) {
    const Placeholder round{"round", fate.round};
    if (fate.end == Fate::End::FallsOnTheRoad) {
        const Seat enemy = fate.clash->actor == world.current ? *fate.clash->defender : fate.clash->actor;
        return tr("{actor} wipes out your army on the road as round {round} ends.",
                  {{"actor", nameOf(world, enemy)}, round});
    }
    if (fate.end == Fate::End::Joins) return tr("It joins the defence in round {round}.", {round});
    if (fate.end != Fate::End::Fights) return tr("Your village or its target falls first, so this army never fights.");

    const int power = powerOf(fate.fight->troops);
    const std::initializer_list<Placeholder> figures{round, {"power", power}, {"defence", fate.defence}};
    const std::string road = fate.clash ? tr("Your army fights on the road first.") : "";
    if (!fate.wins())
        return sentences({road, tr("Defeat in round {round}, with power {power} against {defence}.", figures),
                          power == fate.defence ? tr("A tie goes to the defender.") : ""});
    return sentences({road, tr("Victory in round {round}, with power {power} against {defence}.", figures),
                      tr("You lose {troops}.", {{"troops", wordsFor(fate.losses())}}), spoilsOf(world, fate)});
}

/// What the current player's village suffers from the armies that are coming.
struct Harm {
    int damage = 0;
    std::optional<Fate> worst;

    bool isFatal() const { return worst && worst->destroys(); }
};

Harm harmIn(const World& world, const Outlook& outlook) {
    Harm harm;
    for (const Fate& fate : outlook) {
        if (!fate.wins() || fate.fight->target != world.current) continue;
        harm.damage += fate.fight->battle.damage;
        if (!harm.worst || fate.destroys()) harm.worst = fate;
    }
    return harm;
}

ReportLine riskAtHome(const World& world, const Harm& harm, const Harm& anyway) {
    const Placeholder actor{"actor", nameOf(world, harm.worst->fight->actor)};
    const Placeholder round{"round", harm.worst->round};
    return {harm.isFatal()
                ? tr("With these troops away, {actor} destroys your village in round {round}.", {actor, round})
                : tr("With these troops away, your village takes {damage} damage instead of {less}.",
                     {{"damage", harm.damage}, {"less", anyway.damage}}),
            Tone::Bad};
}

/// `armed` is the army's fate if its target trains all that it can.
ReportLine riskAtTarget(const Fate& fate, const Fate& armed) {
    if (fate.isCertain) return {tr("No rival gives orders before then.")};
    if (fate.wins() && armed.fight && !armed.wins())
        return {tr("If they train all they can, you lose: {power} against {defence}.",
                   {{"power", powerOf(armed.fight->troops)}, {"defence", armed.defence}}),
                Tone::Bad};
    if (armed.wins() && fate.destroys() && !armed.destroys())
        return {tr("If they train all they can, you lose {troops}, and the village stands.",
                   {{"troops", wordsFor(armed.losses())}}),
                Tone::Notable};
    if (armed.wins() && !armed.destroys() && armed.fight->battle.damage < fate.fight.value_or(News{}).battle.damage)
        return {tr("If they train all they can, you do only {damage} damage, and lose {troops}.",
                   {{"damage", armed.fight->battle.damage}, {"troops", wordsFor(armed.losses())}}),
                Tone::Notable};
    if (armed.wins() && armed.losses() != fate.losses())
        return {tr("If they train all they can, you win but lose {troops}.", {{"troops", wordsFor(armed.losses())}}),
                Tone::Notable};
    return {tr("Rivals give orders before then, and that may change it.")};
}

}  // namespace

Forecast forecastOf(const World& world, const Send& send) {
    const bool atSite = world.isSite(send.target);
    Game game(world);
    if (!game.give(send)) {
        const Troops defenders = atSite ? world.defendersOf(send.target) : world.villages[send.target].garrison;
        return {{sentences({garrisonText(defenders, atSite), purposeOf(world, send.target)})},
                {tr("Choose troops to see a forecast.")}};
    }
    const Outlook outlook = outlookOf(game.world());
    const Fate& fate = outlook.back();
    const Placeholder outcome{"outcome", outcomeOf(world, fate)};
    Forecast forecast{
        {fate.isCertain ? tr("This is certain. {outcome}", {outcome}) : tr("As things stand: {outcome}", {outcome}),
         fate.wins() || fate.end == Fate::End::Joins ? Tone::Good : Tone::Bad},
        riskAtTarget(fate, atSite ? fate : outlookOf(game.world(), send.target).back())};

    const Harm harm = harmIn(world, outlook);
    const Harm anyway = harmIn(world, outlookOf(world));
    const bool isFatal = harm.isFatal() && !anyway.isFatal();
    if (isFatal || (harm.damage > anyway.damage && forecast.risk.tone != Tone::Bad))
        forecast.risk = riskAtHome(world, harm, anyway);
    return forecast;
}

}  // namespace village
