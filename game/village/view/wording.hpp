#pragma once

#include <string>
#include <vector>

#include "game/common/translation.hpp"
#include "game/village/rules/game.hpp"

// The names of things, as they are put to the player.
namespace village {

using common::listOf;
using common::tr;
using common::trLater;
using common::trn;

/// "Spearman"
std::string titleOf(Troop troop);
/// "Farm"
std::string titleOf(BuildingKind kind);
/// "Farm 2"
std::string titleOf(Building building);
std::string titleOf(Colour colour);
/// "Hard", for the three difficulties.
std::string titleOf(Mind mind);
std::string titleOf(MapKind map);
/// "Ashford", "Ashford Camp" or "North Outpost".
std::string nameOf(const World& world, Place place);
/// "Blue · Hard computer"
std::string descriptionOf(const Player& player);
/// What a troop is good for.
std::string useOf(Troop troop);

/// "3 spearmen, 1 rider", or "nobody".
std::string wordsFor(Troops troops);
/// "12 food", even for 0.
std::string wordsFor(Resource resource, int amount);
/// "12 food, 3 iron", or "nothing".
std::string wordsFor(Stock stock);
std::string wordsFor(const Refusal& refusal);

}  // namespace village
