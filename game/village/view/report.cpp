#include "game/village/view/report.hpp"

namespace village {
namespace {

using engine::concat;

std::string arrivalWords(const World& world, const Army& army) {
    const std::string goal = army.leg == Leg::Outward ? "reaches " + world.villages[army.target].owner.name : "is home";
    return concat(goal, " in round ", world.arrivalOf(army), '.');
}

ReportLine battleLine(const World& world, const News& news) {
    const std::string& actor = world.villages[news.actor].owner.name;
    const std::string& target = world.villages[news.target].owner.name;
    const Battle& battle = news.battle;
    const std::string spoils = concat(battle.damage, " damage, ", battle.loot.total(), " loot.");
    if (news.target == world.current) {
        const std::string losses = concat(" You lost ", wordsFor(battle.defendersLost), '.');
        if (battle.isWon()) return {concat(actor, " broke in: ", spoils, losses), Tone::Bad};
        return {concat("You wiped out ", actor, "'s army of ", news.troops.total(), '.', losses), Tone::Good};
    }
    if (news.actor != world.current)
        return {concat(actor, battle.isWon() ? " plundered " : " was beaten off by ", target, '.')};
    if (!battle.isWon())
        return {concat("Your army was wiped out at ", target, ". They lost ", wordsFor(battle.defendersLost), '.'),
                Tone::Bad};
    return {concat("You beat ", target, ": ", spoils, " You lost ", wordsFor(battle.attackersLost), '.'), Tone::Good};
}

std::optional<ReportLine> lineFor(const World& world, const News& news) {
    const std::string& actor = world.villages[news.actor].owner.name;
    const std::string& target = world.villages[news.target].owner.name;
    const bool ours = news.actor == world.current;
    switch (news.what) {
        case Happening::Battle: return battleLine(world, news);
        case Happening::Destroyed:
            return ReportLine{concat(ours ? "You" : actor, " destroyed ", target, '!'),
                              ours ? Tone::Good : Tone::Notable};
        case Happening::Surrendered: return ReportLine{actor + " surrendered.", Tone::Notable};
        case Happening::CameHome:
            if (ours) return ReportLine{concat("Your army is home with ", wordsFor(news.battle.loot), '.'), Tone::Good};
            break;
        case Happening::TurnedBack:
            if (ours) return ReportLine{concat(target, " is gone, so your army turns back.")};
    }
    return std::nullopt;
}

}  // namespace

std::string wordsFor(Troops troops) {
    std::string words;
    for (const Troop troop : kTroops) {
        if (const int count = troops[troop]; count > 0)
            words +=
                concat(words.empty() ? "" : ", ", count, ' ', count == 1 ? factsOf(troop).name : factsOf(troop).plural);
    }
    return words.empty() ? "nobody" : words;
}

std::string wordsFor(Stock stock) {
    std::string words;
    for (const Resource resource : kResources) {
        if (stock[resource] > 0) words += concat(words.empty() ? "" : ", ", stock[resource], ' ', nameOf(resource));
    }
    return words.empty() ? "nothing" : words;
}

std::vector<ReportLine> reportOf(const World& world) {
    std::vector<ReportLine> lines;
    for (const Army& army : world.armies) {
        if (army.target != world.current || army.leg != Leg::Outward) continue;
        const int round = world.arrivalOf(army);
        lines.push_back({concat(world.villages[army.owner].owner.name, " attacks you in round ", round, ": power ",
                                powerOf(army.troops), " against your ", defenceOf(world.mine().garrison, round), '.'),
                         Tone::Bad});
        const int damage = fight(army.troops, world.mine().garrison, {}, round).damage;
        const std::string harm = damage >= world.mine().health ? "your village would fall" : concat(damage, " damage");
        lines.push_back({concat("It has ", wordsFor(army.troops), damage > 0 ? ": " + harm : "", '.'), Tone::Notable});
    }
    for (const News& news : world.news) {
        if (const auto line = lineFor(world, news); line && news.turn > world.mine().lastTurn) lines.push_back(*line);
    }
    std::stable_partition(lines.begin(), lines.end(), [](const ReportLine& line) { return line.tone != Tone::Plain; });
    for (const Army& army : world.armies) {
        if (army.owner == world.current) lines.push_back({"Your army " + arrivalWords(world, army)});
    }
    if (world.round == 1) {
        const auto where = [&](int yield) {
            return nameOf(kResources.at(std::ranges::find(world.yields.values, yield) - world.yields.values.begin()));
        };
        const auto [poor, rich] = std::ranges::minmax(world.yields.values);
        lines.push_back(
            {concat("This land is rich in ", where(rich), " and poor in ", where(poor), ", for everyone.")});
    }
    if (world.round == kWallsHoldUntil) lines.push_back({"From now on all walls crumble a little in each round."});
    if (lines.empty()) lines.push_back({"All is quiet. No army is coming."});
    if (world.current == world.first && world.round > 1) lines.push_back({"You move first in this round."});
    return lines;
}

std::vector<ReportLine> forecastOf(const World& world, const Send& send) {
    const Village& target = world.villages[send.target];
    const ReportLine garrison{concat("There today: ", wordsFor(target.garrison), '.')};
    const ReportLine recruits{concat("Each turn they can add ", wordsFor(target.capacity()), '.'), Tone::Notable};
    if (send.troops.total() == 0) return {garrison, {"Choose troops to see a forecast."}};
    const int round = world.arrivalOf({world.current, send.target, send.troops});
    const Battle battle = fight(send.troops, target.garrison, target.stock, round);
    const std::string odds = concat(" in round ", round, ": power ", powerOf(send.troops), " against ",
                                    defenceOf(target.garrison, round), '.');
    const ReportLine losses{concat("You lose ", wordsFor(battle.attackersLost), '.')};
    if (!battle.isWon())
        return {{"Defeat" + odds, Tone::Bad},
                garrison,
                losses,
                {concat("They lose ", wordsFor(battle.defendersLost), ". No loot.")},
                recruits};
    return {{"Victory" + odds, Tone::Good},
            garrison,
            losses,
            {concat(battle.damage >= target.health ? "It falls" : concat(battle.damage, " damage"),
                    ". Loot: ", wordsFor(battle.loot), '.')},
            recruits};
}

std::vector<ReportLine> dossierOf(const World& world, Seat seat) {
    const Village& village = world.villages[seat];
    if (!village.stands()) return {{"It lies in ruins."}};
    std::string buildings;
    for (const auto [kind, level] : village.buildings)
        buildings += concat(buildings.empty() ? "" : ", ", factsOf(kind).name, ' ', level);
    std::vector<ReportLine> lines{
        {concat("Health ", village.health, ", defence ", defenceOf(village.garrison, world.round), '.')},
        {"At home: " + wordsFor(village.garrison)},
        {"Stock: " + wordsFor(village.stock)},
        {"Income: " + wordsFor(world.incomeOf(seat))},
        {"Trains in a turn: " + wordsFor(village.capacity())},
        {engine::capitalised(buildings)}};
    for (const Army& army : world.armies) {
        if (army.owner == seat)
            lines.push_back(
                {concat("An army of ", wordsFor(army.troops), ' ', arrivalWords(world, army)), Tone::Notable});
    }
    return lines;
}

std::string endingOf(const World& world) {
    const auto winner = world.winner();
    if (!winner) return concat("Defeat in round ", world.round);
    const Player& player = world.villages[*winner].owner;
    return concat(player.mind == Mind::Human ? "Victory! " : "Defeat. ", player.name, " wins in round ", world.round);
}

std::string lastBlowOf(const World& world) {
    std::string words;
    for (const News& news : world.news) {
        const Player& target = world.villages[news.target].owner;
        if (!world.winner() && target.mind != Mind::Human) continue;
        if (news.what == Happening::Surrendered) words = target.name + " surrendered.";
        if (news.what == Happening::Destroyed)
            words = concat(world.villages[news.actor].owner.name, " destroyed ", target.name, " with ",
                           wordsFor(news.troops), '.');
    }
    return world.winner() ? words : words + "\nThe chart shows how the computers played on.";
}

}  // namespace village
