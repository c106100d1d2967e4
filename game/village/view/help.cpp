#include "game/village/view/help.hpp"

#include "game/village/view/report.hpp"

namespace village {
namespace {

enum class Prompt { Build, Train, EndTurn, Mix, Attack, Done };

common::HelpTopic troopsTopic() {
    common::HelpTopic topic{trLater("Troops")};
    for (const Troop troop : kTroops) {
        const TroopFacts& facts = factsOf(troop);
        const std::string figures = tr("Health {health}, attack {attack}, speed {speed}, carry {carry}, siege {siege}.",
                                       {{"health", facts.health},
                                        {"attack", facts.attack},
                                        {"speed", facts.speed},
                                        {"carry", facts.carry},
                                        {"siege", facts.siege}});
        topic.rows.push_back({titleOf(troop), common::sentences({useOf(troop), tr("Costs {stock}.",
                                                                                  {{"stock", wordsFor(facts.cost)}})}) +
                                                  '\n' + figures});
    }
    topic.rows.push_back(
        {tr("Speed"), tr("Leagues in a round; an army keeps to its slowest. The map is {leagues} leagues across.",
                         {{"leagues", kMapLeagues}})});
    topic.rows.push_back(
        {tr("Carry and siege"),
         tr("The loot that each survivor of a victory takes home, and the damage that it does to the village.")});
    return topic;
}

std::string listByLevel(const std::array<int, kTopLevel>& numbers) {
    std::vector<std::string> items;
    items.reserve(numbers.size());
    for (const int number : numbers) items.push_back(std::to_string(number));
    return listOf(items);
}

common::HelpTopic buildingsTopic() {
    // In the order of kBuildingTable.
    constexpr std::array kOutputs{
        trLater("By level, {numbers} food a turn."),   trLater("By level, {numbers} wood a turn."),
        trLater("By level, {numbers} iron a turn."),   trLater("By level, {numbers} spearmen a turn."),
        trLater("By level, {numbers} riders a turn."), trLater("By level, {numbers} catapults a turn.")};
    common::HelpTopic topic{trLater("Buildings")};
    for (const BuildingFacts& facts : kBuildingTable) {
        const std::string output =
            tr(kOutputs[static_cast<int>(facts.value)], {{"numbers", listByLevel(facts.output)}});
        topic.rows.push_back({titleOf(facts.value),
                              common::sentences({tr("Costs {stock}.", {{"stock", wordsFor(facts.cost)}}), output})});
    }
    topic.rows.push_back(
        {tr("Prices"),
         tr("The levels cost {numbers} times that. A second building of a kind costs double, a third treble.",
            {{"numbers", listByLevel(kLevelPrices)}})});
    topic.rows.push_back({tr("Land"), tr("In each game one resource yields {poor}% and another {rich}%, for everyone.",
                                         {{"poor", kLandYields.front()}, {"rich", kLandYields.back()}})});
    return topic;
}

}  // namespace

std::span<const common::HelpTopic> helpTopics() {
    static const std::vector<common::HelpTopic> kTopics{
        {trLater("The war"),
         {{tr("The goal"), tr("Be the last village standing. Each has {health} health, and never heals.",
                              {{"health", kVillageHealth}})},
          {tr("A turn"),
           tr("Armies come home, enemies that have arrived fight, and buildings produce. Then you give orders.")},
          {tr("A round"), tr("After everyone's turn, all armies march. Who moves first passes round the table.")},
          {tr("Plots"),
           tr("You have {plots}, and what is built stays. Choose between more income and more kinds of troop.",
              {{"plots", kPlots}})},
          {tr("The map"), tr("The number beside a shield is a village's defence. An army shows its power, and the "
                             "round in which it arrives.")}}},
        {trLater("Battles"),
         {{tr("Power"), tr("The square root of an army's total attack times its total health. A mix of spearmen and "
                           "riders beats either alone.")},
          {tr("Who wins"), tr("The side with more power; there is no luck. The loser is wiped out, and the winner "
                              "loses more the closer it was.")},
          {tr("Villagers"), tr("They add {attack} attack and {health} health to every defence.",
                               {{"attack", kVillagersAttack}, {"health", kVillagersHealth}})},
          {tr("Walls"),
           tr("Defenders fight at {fresh}% until round {round}. That falls by {decay} each round, down to {ruined}%, "
              "so you can't wait for ever.",
              {{"fresh", kFreshWalls}, {"round", kWallsHoldUntil}, {"decay", kWallsDecay}, {"ruined", kRuinedWalls}})},
          {tr("The forecast"), tr("It counts today's garrison. Your rival sees you coming, and can train more.")}}},
        troopsTopic(),
        buildingsTopic(),
        {trLater("Keys"),
         {{"B, T, A", tr("Build, train, attack.")},
          {tr("1 to 7"), tr("Build or upgrade that row; train all you can of that troop; take or leave that troop.")},
          {tr("Left, Right, S"), tr("Choose a target, and send the army.")},
          {tr("Space"), tr("End the turn.")},
          {tr("U or Ctrl+Z"), tr("Undo an order of this turn, or a restart.")},
          {"L, R, N, Q", tr("The whole report, restart, new game, quit. The game is always saved.")}}}};
    return kTopics;
}

bool Prompts::isDone() const {
    return shown_ >= static_cast<int>(Prompt::Done);
}

std::string Prompts::text() const {
    switch (static_cast<Prompt>(shown_)) {
        case Prompt::Build:
            return tr(
                "The last village standing wins. First grow yours: click the farm, sawmill or mine to upgrade it.");
        case Prompt::Train: return tr("Under Train you hire troops. They defend you while they are at home.");
        case Prompt::EndTurn:
            return tr("When you have spent enough, end your turn. Until then, Undo takes any order back.");
        case Prompt::Mix:
            return tr("Keep plots for a stable and a workshop: a mixed army is far stronger than one kind.");
        default:
            return tr(
                "Click a rival to see how an attack would go. After round {round} all walls crumble, so strike first.",
                {{"round", kWallsHoldUntil}});
    }
}

void Prompts::notice(const Order& order) {
    const auto shown = static_cast<Prompt>(shown_);
    const bool built = std::holds_alternative<Build>(order) || std::holds_alternative<Upgrade>(order);
    if (std::holds_alternative<EndTurn>(order)) shown_ = std::max(shown_ + 1, static_cast<int>(Prompt::Mix));
    if ((shown == Prompt::Build && built) || (shown == Prompt::Train && std::holds_alternative<Train>(order)) ||
        (shown == Prompt::Attack && std::holds_alternative<Send>(order)))
        next();
}

}  // namespace village
