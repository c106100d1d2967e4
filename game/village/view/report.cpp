#include "game/village/view/report.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/village/rules/battle.hpp"

namespace village {
namespace {

using common::Placeholder;
using common::sentences;

ReportLine battleLine(const World& world, const News& news) {
    const Battle& battle = news.battle;
    const Placeholder actor{"actor", nameOf(world, news.actor)};
    const Placeholder target{"target", nameOf(world, news.target)};
    const Placeholder damage{"damage", battle.damage};
    const Placeholder loot{"loot", battle.loot.total()};
    const auto ourLosses = [](Troops lost) { return tr("You lost {troops}.", {{"troops", wordsFor(lost)}}); };

    if (news.target == world.current) {
        const std::string outcome =
            battle.isWon() ? tr("{actor} broke in: {damage} damage, {loot} loot.", {actor, damage, loot})
                           : tr("You wiped out {actor}'s army of {size}.", {actor, {"size", news.troops.total()}});
        return {sentences({outcome, ourLosses(battle.defendersLost)}), battle.isWon() ? Tone::Bad : Tone::Good};
    }
    if (news.actor != world.current)
        return {battle.isWon() ? tr("{actor} plundered {target}.", {actor, target})
                               : tr("{actor} was beaten off by {target}.", {actor, target})};
    if (!battle.isWon())
        return {tr("Your army was wiped out at {target}. They lost {troops}.",
                   {target, {"troops", wordsFor(battle.defendersLost)}}),
                Tone::Bad};
    return {sentences({tr("You beat {target}: {damage} damage, {loot} loot.", {target, damage, loot}),
                       ourLosses(battle.attackersLost)}),
            Tone::Good};
}

ReportLine siteLine(const World& world, const News& news) {
    const Placeholder actor{"actor", nameOf(world, news.actor)};
    const Placeholder site{"site", nameOf(world, news.target)};
    const bool won = news.battle.isWon();
    const bool camp = world.siteAt(news.target).kind == SiteKind::Camp;
    if (news.defender == world.current)
        return won ? ReportLine{tr("{actor} took {site} from you.", {actor, site}), Tone::Bad}
                   : ReportLine{tr("You held {site} against {actor}.", {actor, site}), Tone::Good};
    if (news.actor != world.current) {
        if (!won) return {tr("{actor} was beaten off at {site}.", {actor, site})};
        return {camp ? tr("{actor} raided {site}.", {actor, site}) : tr("{actor} took {site}.", {actor, site})};
    }
    if (!won) return {tr("Your army was wiped out at {site}.", {site}), Tone::Bad};
    const std::string outcome = camp ? tr("You raided {site}: {loot} loot.", {site, {"loot", news.battle.loot.total()}})
                                     : tr("You took {site}.", {site});
    return {sentences({outcome, tr("You lost {troops}.", {{"troops", wordsFor(news.battle.attackersLost)}})}),
            Tone::Good};
}

ReportLine clashLine(const World& world, const News& news) {
    const Placeholder winner{"winner", nameOf(world, news.actor)};
    const Placeholder loser{"loser", nameOf(world, *news.defender)};
    const bool bothFell = news.battle.attackersLost == news.troops;
    if (bothFell)
        return {tr("Armies of {winner} and {loser} wiped each other out.", {winner, loser}),
                news.concerns(world.current) ? Tone::Bad : Tone::Plain};
    if (news.defender == world.current) return {tr("{winner} wiped out your army on the road.", {winner}), Tone::Bad};
    if (news.actor != world.current) return {tr("{winner} beat {loser} on the road.", {winner, loser})};
    return {sentences({tr("You beat {loser} on the road.", {loser}),
                       tr("You lost {troops}.", {{"troops", wordsFor(news.battle.attackersLost)}})}),
            Tone::Good};
}

std::optional<ReportLine> lineFor(const World& world, const News& news) {
    const Placeholder actor{"actor", nameOf(world, news.actor)};
    const Placeholder target{"target", nameOf(world, news.target)};
    const bool ours = news.actor == world.current;
    switch (news.what) {
        case Happening::Battle: return battleLine(world, news);
        case Happening::SiteBattle: return siteLine(world, news);
        case Happening::Clash: return clashLine(world, news);
        case Happening::Destroyed:
            if (ours) return ReportLine{tr("You destroyed {target}!", {target}), Tone::Good};
            return ReportLine{tr("{actor} destroyed {target}!", {actor, target}), Tone::Notable};
        case Happening::Surrendered: return ReportLine{tr("{actor} surrendered.", {actor}), Tone::Notable};
        case Happening::CameHome:
            if (ours)
                return ReportLine{tr("Your army is home with {stock}.", {{"stock", wordsFor(news.battle.loot)}}),
                                  Tone::Good};
            break;
        case Happening::TurnedBack:
            if (ours) return ReportLine{tr("{target} is gone, so your army turns back.", {target})};
    }
    return std::nullopt;
}

std::vector<ReportLine> threatLines(const World& world, const Army& army, const Fate& fate) {
    const Placeholder actor{"actor", nameOf(world, army.owner)};
    const Placeholder round{"round", fate.round};
    if (fate.end == Fate::End::FallsOnTheRoad)
        return {{tr("As things stand, {actor}'s army falls on its way to you as round {round} ends.", {actor, round}),
                 Tone::Good}};
    if (!fate.fight)
        return {{tr("{actor}'s army is coming, but as things stand it never gets to fight.", {actor}), Tone::Notable}};

    const Placeholder troops{"troops", wordsFor(fate.fight->troops)};
    std::string harm = tr("As things stand, you beat its {troops}.", {troops});
    if (fate.wins())
        harm = tr("As things stand, {damage} damage from {troops}.", {troops, {"damage", fate.fight->battle.damage}});
    if (fate.destroys()) harm = tr("As things stand, your village falls to {troops}.", {troops});
    return {{tr("{actor} attacks you in round {round}: power {power} against your {defence}.",
                {actor, round, {"power", powerOf(fate.fight->troops)}, {"defence", fate.defence}}),
             Tone::Bad},
            {harm, Tone::Notable}};
}

std::vector<ReportLine> threatsTo(const World& world, const Outlook& outlook) {
    std::vector<ReportLine> lines;
    std::vector<ReportLine> forOutposts;
    for (std::size_t index = 0; index < outlook.size(); ++index) {
        const Army& army = world.armies[index];
        const Fate& fate = outlook[index];
        if (army.leg != Leg::Outward || army.owner == world.current) continue;
        if (army.target == world.current) {
            std::ranges::move(threatLines(world, army, fate), std::back_inserter(lines));
        } else if (fate.fight && fate.fight->defender == world.current) {
            forOutposts.push_back(
                {tr("{actor} attacks you at {site} in round {round}.", {{"actor", nameOf(world, army.owner)},
                                                                        {"site", nameOf(world, army.target)},
                                                                        {"round", fate.round}}),
                 Tone::Notable});
        }
    }
    lines.insert(lines.end(), forOutposts.begin(), forOutposts.end());
    return lines;
}

std::string landLine(const World& world) {
    const auto& yields = world.yields.values;
    const std::array rich{tr("This land is rich in food."), tr("This land is rich in wood."),
                          tr("This land is rich in iron.")};
    const std::array poor{tr("It is poor in food, for everyone."), tr("It is poor in wood, for everyone."),
                          tr("It is poor in iron, for everyone.")};
    return sentences({rich.at(std::ranges::max_element(yields) - yields.begin()),
                      poor.at(std::ranges::min_element(yields) - yields.begin())});
}

}  // namespace

std::vector<ReportLine> reportOf(const World& world) {
    std::vector<ReportLine> lines;
    for (const News& news : world.news) {
        const auto line = lineFor(world, news);
        if (!line || news.turn <= world.mine().lastTurn) continue;
        if (line->tone != Tone::Plain || std::ranges::count(lines, line->text, &ReportLine::text) == 0)
            lines.push_back(*line);
    }
    const auto afterDefeats = std::stable_partition(lines.begin(), lines.end(),
                                                    [](const ReportLine& line) { return line.tone == Tone::Bad; });
    std::stable_partition(afterDefeats, lines.end(), [](const ReportLine& line) { return line.tone != Tone::Plain; });
    const Outlook outlook = outlookOf(world);
    const auto threats = threatsTo(world, outlook);
    lines.insert(afterDefeats, threats.begin(), threats.end());
    for (std::size_t index = 0; index < outlook.size(); ++index) {
        const Army& army = world.armies[index];
        if (army.owner == world.current && army.leg != Leg::Holding)
            lines.push_back({errandOf(world, army, outlook[index])});
    }
    if (world.round == 1) lines.push_back({landLine(world)});
    if (world.round == kWallsHoldUntil) lines.push_back({tr("From now on all walls crumble a little in each round.")});
    if (lines.empty()) lines.push_back({tr("All is quiet. No army is coming.")});
    if (world.current == world.first && world.round > 1)
        lines.push_back({tr("You move first in this round."), Tone::Notable});
    return lines;
}

std::string errandOf(const World& world, const Army& army, const Fate& fate) {
    const Placeholder size{"size", army.troops.total()};
    const Placeholder target{"target", nameOf(world, army.target)};
    const Placeholder round{"round", fate.round};
    if (army.leg == Leg::Holding) return tr("An army of {size} holds {target}.", {size, target});
    switch (fate.end) {
        case Fate::End::None: return tr("An army of {size} is on the road.", {size});
        case Fate::End::FallsOnTheRoad:
            return tr("An army of {size} is set to fall on the road in round {round}.", {size, round});
        case Fate::End::ComesHome: return tr("An army of {size} is due home in round {round}.", {size, round});
        default: return tr("An army of {size} is due at {target} in round {round}.", {size, target, round});
    }
}

std::vector<ReportLine> dossierOf(const World& world, Seat seat) {
    const Village& village = world.villages[seat];
    if (!village.stands()) return {{tr("It lies in ruins.")}};
    std::vector<std::string> buildings;
    buildings.reserve(village.buildings.size());
    for (const Building building : village.buildings) buildings.push_back(titleOf(building));
    std::vector<ReportLine> lines{{tr("{place}: health {health}, defence {defence}, walls {walls}%.",
                                      {{"place", nameOf(world, seat)},
                                       {"health", village.health},
                                       {"defence", village.defenceIn(world.round)},
                                       {"walls", wallsIn(world.round, village.walls)}})},
                                  {tr("At home: {troops}", {{"troops", wordsFor(village.garrison)}})},
                                  {tr("Stock: {stock}", {{"stock", wordsFor(village.stock)}})},
                                  {tr("Income: {stock}", {{"stock", wordsFor(world.incomeOf(seat))}})},
                                  {tr("Trains in a turn: {troops}", {{"troops", wordsFor(village.capacity())}})},
                                  {listOf(buildings)}};
    const Outlook outlook = outlookOf(world);
    for (std::size_t index = 0; index < outlook.size(); ++index) {
        const Army& army = world.armies[index];
        if (army.owner == seat)
            lines.push_back({sentences({errandOf(world, army, outlook[index]),
                                        tr("It has {troops}.", {{"troops", wordsFor(army.troops)}})}),
                             Tone::Notable});
    }
    return lines;
}

common::Message endingOf(const World& world) {
    const Placeholder round{"round", world.round};
    const auto winner = world.winner();
    if (!winner) return common::trMessage("Defeat in round {round}", {round});
    const Player& player = world.villages[*winner].owner;
    if (player.mind == Mind::Human)
        return common::trMessage("Victory! {name} wins in round {round}", {{"name", player.name}, round});
    return common::trMessage("Defeat. {name} wins in round {round}", {{"name", player.name}, round});
}

std::string lastBlowOf(const World& world) {
    std::string words;
    for (const News& news : world.news) {
        if (world.isSite(news.target)) continue;
        const Player& target = world.villages[news.target].owner;
        if (!world.winner() && target.mind != Mind::Human) continue;
        if (news.what == Happening::Surrendered) words = tr("{actor} surrendered.", {{"actor", target.name}});
        if (news.what == Happening::Destroyed)
            words =
                tr("{actor} destroyed {target} with {troops}.",
                   {{"actor", nameOf(world, news.actor)}, {"target", target.name}, {"troops", wordsFor(news.troops)}});
    }
    return world.winner() ? words : words + '\n' + tr("The chart shows how the computers played on.");
}

}  // namespace village
