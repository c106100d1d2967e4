#include "game/village/view/help.hpp"

#include "game/village/view/report.hpp"

namespace village {
namespace {

using engine::capitalised;
using engine::concat;

enum class Prompt { Build, Train, EndTurn, Mix, Attack, Done };

common::HelpTopic troopsTopic() {
    common::HelpTopic topic{"Troops"};
    for (const TroopFacts& facts : kTroopTable) {
        topic.rows.push_back(
            {capitalised(facts.name),
             concat(facts.use, " ", wordsFor(facts.cost), ".\nHealth ", facts.health, ", attack ", facts.attack,
                    ", speed ", facts.speed, ", carry ", facts.carry, ", siege ", facts.siege, '.')});
    }
    topic.rows.push_back({"Speed", concat("Leagues in a round; an army keeps to its slowest. The map is ", kMapLeagues,
                                          " leagues across.")});
    topic.rows.push_back(
        {"Carry and siege",
         "The loot that each survivor of a victory takes home, and the damage that it does to the village."});
    return topic;
}

common::HelpTopic buildingsTopic() {
    common::HelpTopic topic{"Buildings"};
    const auto listed = [](const std::array<int, kTopLevel>& numbers) {
        std::string list;
        for (const int number : numbers) list += concat(list.empty() ? "" : ", ", number);
        return list;
    };
    for (const BuildingFacts& facts : kBuildingTable) {
        const auto* troop = std::get_if<Troop>(&facts.product);
        const std::string_view product =
            troop != nullptr ? factsOf(*troop).plural : nameOf(std::get<Resource>(facts.product));
        topic.rows.push_back({capitalised(facts.name), concat("Costs ", wordsFor(facts.cost), ". By level, ",
                                                              listed(facts.output), ' ', product, " a turn.")});
    }
    topic.rows.push_back({"Prices", concat("The levels cost ", listed(kLevelPrices),
                                           " times that. A second building of a kind costs double, a third treble.")});
    topic.rows.push_back({"Land", concat("In each game one resource yields ", kLandYields.front(), "% and another ",
                                         kLandYields.back(), "%, for everyone.")});
    return topic;
}

}  // namespace

std::span<const common::HelpTopic> helpTopics() {
    static const std::vector<common::HelpTopic> kTopics{
        {"The war",
         {{"The goal", concat("Be the last village standing. Each has ", kVillageHealth, " health, and never heals.")},
          {"A turn", "Armies come home, enemies that have arrived fight, and buildings produce. Then you give orders."},
          {"A round", "After everyone's turn, all armies march. Who moves first passes round the table."},
          {"Plots", concat("You have ", kPlots,
                           ", and what is built stays. Choose between more income and more kinds of troop.")},
          {"The map",
           "The number beside a shield is a village's defence. An army shows its power, and the round in which it "
           "arrives."}}},
        {"Battles",
         {{"Power",
           "The square root of an army's total attack times its total health. A mix of spearmen and riders beats "
           "either alone."},
          {"Who wins",
           "The side with more power; there is no luck. The loser is wiped out, and the winner loses more the closer "
           "it was."},
          {"Villagers",
           concat("They add ", kVillagersAttack, " attack and ", kVillagersHealth, " health to every defence.")},
          {"Walls", concat("Defenders fight at ", kFreshWalls, "% until round ", kWallsHoldUntil, ". That falls by ",
                           kWallsDecay, " each round, down to ", kRuinedWalls, "%, so you can't wait for ever.")},
          {"The forecast", "It counts today's garrison. Your rival sees you coming, and can train more."}}},
        troopsTopic(),
        buildingsTopic(),
        {"Keys",
         {{"B, T, A", "Build, train, attack."},
          {"1 to 7", "Build or upgrade that row; train all you can of that troop; take or leave that troop."},
          {"Left, Right, S", "Choose a target, and send the army."},
          {"Space", "End the turn."},
          {"U or Ctrl+Z", "Undo an order of this turn, or a restart."},
          {"L, R, N, Q", "The whole report, restart, new game, quit. The game is always saved."}}}};
    return kTopics;
}

bool Prompts::isDone() const {
    return shown_ >= static_cast<int>(Prompt::Done);
}

std::string Prompts::text() const {
    switch (static_cast<Prompt>(shown_)) {
        case Prompt::Build:
            return "The last village standing wins. First grow yours: click the farm, sawmill or mine to upgrade it.";
        case Prompt::Train: return "Under Train you hire troops. They defend you while they are at home.";
        case Prompt::EndTurn:
            return "When you have spent enough, end your turn. Until then, Undo takes any order back.";
        case Prompt::Mix: return "Keep plots for a stable and a workshop: a mixed army is far stronger than one kind.";
        default:
            return concat("Click a rival to see how an attack would go. After round ", kWallsHoldUntil,
                          " all walls crumble, so strike first.");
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
