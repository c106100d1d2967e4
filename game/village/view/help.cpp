#include "game/village/view/help.hpp"

#include "game/common/ui/shell.hpp"
#include "game/common/ui/style.hpp"
#include "game/village/view/order_draft.hpp"
#include "game/village/view/wording.hpp"

namespace village {
namespace {

using common::HelpTopic;

std::string listByLevel(const std::array<int, kTopLevel>& numbers) {
    std::vector<std::string> items;
    items.reserve(numbers.size());
    for (const int number : numbers) items.push_back(std::to_string(number));
    return listOf(items);
}

std::string costsText(Stock cost) {
    return tr("Costs {stock}.", {{"stock", wordsFor(cost)}});
}

HelpTopic warTopic() {
    return {
        tr("War"),
        {{tr("The goal"),
          tr("Be the last village standing. Each has {health} health, and never heals.", {{"health", kVillageHealth}}),
          tableau({Scenery::Castle, Scenery::Ruin})},
         {tr("A turn"),
          tr("Armies come home, those that have arrived fight, and buildings produce. Then you give orders."),
          tableau({Resource::Food, Resource::Wood, Resource::Iron})},
         {tr("A round"), tr("After everyone's turn, all armies march. Who moves first passes round the table."),
          tableau({Troop::Spearman, Troop::Rider})},
         {tr("Plots"),
          tr("You have {plots}. A building's levels cost {numbers} times its price, and a second of a kind costs "
             "double.",
             {{"plots", kPlots}, {"numbers", listByLevel(kLevelPrices)}}),
          tableau({Emblem::FreePlot, BuildingKind::Farm})},
         {tr("Land and trade"),
          tr("One resource yields {poor}% and another {rich}%, for everyone. You can trade {given} of one for {taken} "
             "of another.",
             {{"poor", kLandYields.front()},
              {"rich", kLandYields.back()},
              {"given", kTradeGiven},
              {"taken", kTradeTaken}}),
          tableau({Resource::Wood, Resource::Iron})},
         {tr("The map"),
          tr("A bar is health, a shield defence and a spark a battle. A flag shows an army's power, and is hollow on "
             "the way home."),
          tableau({Scenery::Village, Emblem::Shield, Scenery::Flash})}}};
}

HelpTopic battlesTopic() {
    return {
        tr("Battles"),
        {{tr("Power"),
          tr("The square root of total attack times total health, rounded down. A mix of spearmen and riders beats "
             "either alone."),
          tableau({Troop::Spearman, Troop::Rider})},
         {tr("Who wins"),
          tr("The side with more power; a tie goes to the defender. The loser is wiped out, and the winner loses more "
             "the closer it was."),
          tableau({Emblem::Swords})},
         {tr("Villagers"),
          tr("They add {attack} attack and {health} health to every defence.",
             {{"attack", kVillagersAttack}, {"health", kVillagersHealth}}),
          tableau({Scenery::Hamlet})},
         {tr("Walls"),
          tr("Defenders fight at {fresh}% until round {round}. That falls by {decay} each round, to {ruined}%. Each "
             "level that you build adds {level}% of it.",
             {{"fresh", kFreshWalls},
              {"round", kWallsHoldUntil},
              {"decay", kWallsDecay},
              {"ruined", kRuinedWalls},
              {"level", kPercentForAWallLevel}}),
          tableau({Scenery::Wall})},
         {tr("Overrun"),
          tr("An army with {times} times a village's defence does at least {damage} damage.",
             {{"times", kPowerToOverrun}, {"damage", kOverrunDamage}}),
          tableau({Troop::Catapult, Scenery::Town})},
         {tr("Recall"), tr("Under Armies you can turn an army round, until it fights."),
          tableau({Scenery::Village, Troop::Rider})}}};
}

HelpTopic frontierTopic() {
    return {
        tr("Frontier"),
        {{tr("Camps"),
          tr("Beat the guards, and carry home the stock. It grows by {stock} in each round.",
             {{"stock", wordsFor(kCampIncome)}}),
          tableau({Scenery::Camp})},
         {tr("Outposts"),
          tr("Each makes {stock} a turn for whoever took it last. Your army stays to hold it until you recall it.",
             {{"stock", wordsFor(kOutpostIncome)}}),
          tableau({Scenery::Outpost})},
         {tr("Guards"), tr("Every site has a few, and one comes back in each round. There are no walls here."),
          tableau({Troop::Rider, Scenery::Camp})},
         {tr("On the road"),
          tr("Hostile armies that meet fight, and the winner takes the loot. On the ring map they pass each other."),
          tableau({Troop::Rider, Scenery::Flash, Troop::Spearman})}}};
}

HelpTopic troopsTopic() {
    HelpTopic topic{tr("Troops")};
    for (const Troop troop : kTroops) {
        const TroopFacts& facts = factsOf(troop);
        const std::string figures = tr("Health {health}, attack {attack}, speed {speed}, carry {carry}, siege {siege}.",
                                       {{"health", facts.health},
                                        {"attack", facts.attack},
                                        {"speed", facts.speed},
                                        {"carry", facts.carry},
                                        {"siege", facts.siege}});
        topic.tiles.push_back(
            {titleOf(troop), common::sentences({useOf(troop), costsText(facts.cost), figures}), tableau({troop})});
    }
    topic.tiles.push_back({tr("Speed"),
                           tr("Leagues in a round; an army keeps to its slowest. The map is {leagues} leagues across.",
                              {{"leagues", kMapLeagues}}),
                           tableau({Troop::Rider, Scenery::Trees})});
    topic.tiles.push_back(
        {tr("Carry and siege"),
         tr("The loot that each survivor of a victory takes home, and the damage that it does to the village."),
         tableau({Troop::Catapult, Scenery::Flame})});
    topic.tiles.push_back({tr("Every turn"),
                           tr("This standing order trains as many as it can from what is left when you end a turn."),
                           tableau({BuildingKind::Barracks, Troop::Spearman})});
    return topic;
}

HelpTopic buildingsTopic() {
    // In the order of kBuildingTable.
    constexpr std::array kOutputs{
        trLater("By level, {numbers} food a turn."),   trLater("By level, {numbers} wood a turn."),
        trLater("By level, {numbers} iron a turn."),   trLater("By level, {numbers} spearmen a turn."),
        trLater("By level, {numbers} riders a turn."), trLater("By level, {numbers} catapults a turn.")};
    HelpTopic topic{tr("Buildings")};
    for (const BuildingFacts& facts : kBuildingTable) {
        const std::string output =
            tr(kOutputs[static_cast<int>(facts.value)], {{"numbers", listByLevel(facts.output)}});
        topic.tiles.push_back(
            {titleOf(facts.value), common::sentences({costsText(facts.cost), output}), tableau({facts.value})});
    }
    return topic;
}

std::string keysFor(std::initializer_list<Command> commands) {
    std::vector<std::string> keys;
    for (const Command command : commands) keys.push_back(keyMap().keyFor(command));
    return listOf(keys);
}

HelpTopic keysTopic() {
    const auto eighthRow = static_cast<Command>(static_cast<int>(Command::FirstRow) + 7);
    return {
        tr("Keys"),
        {{keysFor({Command::Build, Command::Train, Command::Attack, Command::Armies, Command::Trade}),
          tr("Build, train, attack, armies, trade. {key} clears a plot.", {{"key", keysFor({Command::ClearPlot})}}),
          tableau({BuildingKind::Sawmill})},
         {tr("{least} to {most}", {{"least", keysFor({Command::FirstRow})}, {"most", keysFor({eighthRow})}}),
          tr("Choose that row. Under Attack, take or leave that troop."), tableau({Troop::Spearman})},
         {keysFor({Command::PreviousTarget, Command::NextTarget, Command::Send}),
          tr("Choose a target, and send the army."), tableau({Emblem::Swords})},
         {keysFor({Command::EndTurn}),
          tr("End the turn. {key} skips a march or a battle.", {{"key", keysFor({Command::Skip})}}),
          tableau({Troop::Spearman, Troop::Rider})},
         {keysFor({Command::Undo}), tr("Undo an order of this turn, or a restart."), tableau({Emblem::FreePlot})},
         {keysFor({Command::Report, Command::Restart, Command::NewGame}) + ", " + common::Shell::quitKey(),
          tr("The whole report, restart, new game, quit. The game is always saved."), tableau({Scenery::Village})}}};
}

}  // namespace

std::vector<HelpTopic> helpTopics() {
    return {warTopic(), battlesTopic(), frontierTopic(), troopsTopic(), buildingsTopic(), keysTopic()};
}

common::Painter tableau(std::vector<Picture> pictures) {
    return [pictures = std::move(pictures)](engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
        constexpr int kLargest = 160;  // pixels; the atlas holds a whole sheet for each size
        const int count = static_cast<int>(pictures.size());
        area = area.centred({area.w, std::min(area.h, area.w)});
        canvas.fillRounded(area, style.scale(8), kMeadow);
        area = area.inset(style.scale(4));
        const int side = std::min({area.w / count, area.h, kLargest}) / 8 * 8;
        if (side == 0) return;
        area = area.centred({std::min(area.w, side * count * 5 / 4), side});
        const int pitch = area.w / count;
        for (const Picture picture : pictures)
            drawPicture(canvas, picture, area.cutLeft(pitch),
                        std::holds_alternative<Scenery>(picture) ? side : side * 3 / 4);
    };
}

}  // namespace village
