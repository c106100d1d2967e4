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

const std::string& nameAt(const World& world, Seat seat) {
    return world.villages[seat].owner.name;
}

ReportLine battleLine(const World& world, const News& news) {
    const Battle& battle = news.battle;
    const Placeholder actor{"actor", nameAt(world, news.actor)};
    const Placeholder target{"target", nameAt(world, news.target)};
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

std::optional<ReportLine> lineFor(const World& world, const News& news) {
    const Placeholder actor{"actor", nameAt(world, news.actor)};
    const Placeholder target{"target", nameAt(world, news.target)};
    const bool ours = news.actor == world.current;
    switch (news.what) {
        case Happening::Battle: return battleLine(world, news);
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

std::array<ReportLine, 2> threatLines(const World& world, const Army& army) {
    const int round = world.arrivalOf(army);
    const ReportLine warning{tr("{actor} attacks you in round {round}: power {power} against your {defence}.",
                                {{"actor", nameAt(world, army.owner)},
                                 {"round", round},
                                 {"power", powerOf(army.troops)},
                                 {"defence", defenceOf(world.mine().garrison, round)}}),
                             Tone::Bad};
    const Placeholder troops{"troops", wordsFor(army.troops)};
    const int damage = fight(army.troops, world.mine().garrison, {}, round).damage;
    std::string harm = tr("It has {troops}.", {troops});
    if (damage > 0) harm = tr("It has {troops}: {damage} damage.", {troops, {"damage", damage}});
    if (damage >= world.mine().health) harm = tr("It has {troops}: your village would fall.", {troops});
    return {warning, {harm, Tone::Notable}};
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
    for (const Army& army : world.armies) {
        if (army.target == world.current && army.leg == Leg::Outward)
            std::ranges::copy(threatLines(world, army), std::back_inserter(lines));
    }
    for (const News& news : world.news) {
        if (const auto line = lineFor(world, news); line && news.turn > world.mine().lastTurn) lines.push_back(*line);
    }
    std::stable_partition(lines.begin(), lines.end(), [](const ReportLine& line) { return line.tone != Tone::Plain; });
    for (const Army& army : world.armies) {
        if (army.owner != world.current) continue;
        const Placeholder round{"round", world.arrivalOf(army)};
        lines.push_back({army.leg == Leg::Outward ? tr("Your army reaches {target} in round {round}.",
                                                       {{"target", nameAt(world, army.target)}, round})
                                                  : tr("Your army is home in round {round}.", {round})});
    }
    if (world.round == 1) lines.push_back({landLine(world)});
    if (world.round == kWallsHoldUntil) lines.push_back({tr("From now on all walls crumble a little in each round.")});
    if (lines.empty()) lines.push_back({tr("All is quiet. No army is coming.")});
    if (world.current == world.first && world.round > 1) lines.push_back({tr("You move first in this round.")});
    return lines;
}

std::vector<ReportLine> forecastOf(const World& world, const Send& send) {
    const Village& target = world.villages[send.target];
    const ReportLine garrison{tr("There today: {troops}.", {{"troops", wordsFor(target.garrison)}})};
    if (send.troops.total() == 0) return {garrison, {tr("Choose troops to see a forecast.")}};

    const int arrival = world.arrivalOf({world.current, send.target, send.troops});
    const Battle battle = fight(send.troops, target.garrison, target.stock, arrival);
    const Placeholder round{"round", arrival};
    const Placeholder power{"power", powerOf(send.troops)};
    const Placeholder defence{"defence", defenceOf(target.garrison, arrival)};
    const ReportLine losses{tr("You lose {troops}.", {{"troops", wordsFor(battle.attackersLost)}})};
    const ReportLine recruits{tr("Each turn they can add {troops}.", {{"troops", wordsFor(target.capacity())}}),
                              Tone::Notable};
    if (!battle.isWon()) {
        return {{tr("Defeat in round {round}: power {power} against {defence}.", {round, power, defence}), Tone::Bad},
                garrison,
                losses,
                {tr("They lose {troops}. No loot.", {{"troops", wordsFor(battle.defendersLost)}})},
                recruits};
    }
    const Placeholder loot{"stock", wordsFor(battle.loot)};
    const std::string spoils = battle.damage >= target.health
                                   ? tr("It falls. Loot: {stock}.", {loot})
                                   : tr("{damage} damage. Loot: {stock}.", {{"damage", battle.damage}, loot});
    return {{tr("Victory in round {round}: power {power} against {defence}.", {round, power, defence}), Tone::Good},
            garrison,
            losses,
            {spoils},
            recruits};
}

std::vector<ReportLine> dossierOf(const World& world, Seat seat) {
    const Village& village = world.villages[seat];
    if (!village.stands()) return {{tr("It lies in ruins.")}};
    std::vector<std::string> buildings;
    for (const Building building : village.buildings) buildings.push_back(titleOf(building));
    std::vector<ReportLine> lines{
        {tr("Health {health}, defence {defence}.",
            {{"health", village.health}, {"defence", defenceOf(village.garrison, world.round)}})},
        {tr("At home: {troops}", {{"troops", wordsFor(village.garrison)}})},
        {tr("Stock: {stock}", {{"stock", wordsFor(village.stock)}})},
        {tr("Income: {stock}", {{"stock", wordsFor(world.incomeOf(seat))}})},
        {tr("Trains in a turn: {troops}", {{"troops", wordsFor(village.capacity())}})},
        {listOf(buildings)}};
    for (const Army& army : world.armies) {
        if (army.owner != seat) continue;
        const Placeholder troops{"troops", wordsFor(army.troops)};
        const Placeholder round{"round", world.arrivalOf(army)};
        lines.push_back({army.leg == Leg::Outward
                             ? tr("An army of {troops} reaches {target} in round {round}.",
                                  {troops, {"target", nameAt(world, army.target)}, round})
                             : tr("An army of {troops} is home in round {round}.", {troops, round}),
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
        const Player& target = world.villages[news.target].owner;
        if (!world.winner() && target.mind != Mind::Human) continue;
        if (news.what == Happening::Surrendered) words = tr("{actor} surrendered.", {{"actor", target.name}});
        if (news.what == Happening::Destroyed)
            words =
                tr("{actor} destroyed {target} with {troops}.",
                   {{"actor", nameAt(world, news.actor)}, {"target", target.name}, {"troops", wordsFor(news.troops)}});
    }
    return world.winner() ? words : words + '\n' + tr("The chart shows how the computers played on.");
}

}  // namespace village
