#include "game/village/view/wording.hpp"
#include <cmath>
#include <numbers>

namespace village {
namespace {

std::string wordsForTroop(Troop troop, int count) {
    switch (troop) {
        case Troop::Spearman: return trn("{n} spearman", "{n} spearmen", count);
        case Troop::Rider: return trn("{n} rider", "{n} riders", count);
        case Troop::Catapult: return trn("{n} catapult", "{n} catapults", count);
    }
    return {};
}

std::string trainerNeededFor(Troop troop) {
    switch (troop) {
        case Troop::Spearman: return tr("Needs a barracks");
        case Troop::Rider: return tr("Needs a stable");
        case Troop::Catapult: return tr("Needs a workshop");
    }
    return {};
}

}  // namespace

std::string titleOf(Troop troop) {
    switch (troop) {
        case Troop::Spearman: return tr("Spearman");
        case Troop::Rider: return tr("Rider");
        case Troop::Catapult: return tr("Catapult");
    }
    return {};
}

std::string titleOf(BuildingKind kind) {
    switch (kind) {
        case BuildingKind::Farm: return tr("Farm");
        case BuildingKind::Sawmill: return tr("Sawmill");
        case BuildingKind::Mine: return tr("Mine");
        case BuildingKind::Barracks: return tr("Barracks");
        case BuildingKind::Stable: return tr("Stable");
        case BuildingKind::Workshop: return tr("Workshop");
    }
    return {};
}

std::string titleOf(Building building) {
    return tr("{building} {level}", {{"building", titleOf(building.kind)}, {"level", building.level}});
}

std::string titleOf(Colour colour) {
    switch (colour) {
        case Colour::Blue: return tr("Blue");
        case Colour::Red: return tr("Red");
        case Colour::Yellow: return tr("Yellow");
        case Colour::Green: return tr("Green");
        case Colour::Violet: return tr("Violet");
        case Colour::Orange: return tr("Orange");
        case Colour::Pink: return tr("Pink");
        case Colour::White: return tr("White");
    }
    return {};
}

std::string titleOf(Mind mind) {
    if (mind == Mind::Easy) return tr("Easy");
    return mind == Mind::Hard ? tr("Hard") : tr("Normal");
}

std::string titleOf(MapKind map) {
    return map == MapKind::Ring ? tr("Ring") : tr("Frontier");
}

std::string nameOf(const World& world, Place place) {
    if (!world.isSite(place)) return world.villages[place].owner.name;
    const Site& site = world.siteAt(place);
    if (site.radius == 0) return tr("Middle Camp");  // of a saved game with five players or more
    if (site.kind == SiteKind::Camp)
        return tr("{village} Camp", {{"village", world.villages[site.bearing / 2].owner.name}});

    constexpr std::array kOutposts{trLater("East Outpost"),  trLater("South-east Outpost"),
                                   trLater("South Outpost"), trLater("South-west Outpost"),
                                   trLater("West Outpost"),  trLater("North-west Outpost"),
                                   trLater("North Outpost"), trLater("North-east Outpost")};
    const auto [x, y] = world.locationOf(place);
    return tr(kOutposts.at((std::lround(std::atan2(y, x) * 4 / std::numbers::pi) + 8) % 8));
}

std::string descriptionOf(const Player& player) {
    std::string mind = tr("Computer");
    if (player.mind == Mind::Human) mind = tr("Human");
    if (player.mind == Mind::Easy) mind = tr("Easy computer");
    if (player.mind == Mind::Normal) mind = tr("Normal computer");
    if (player.mind == Mind::Hard) mind = tr("Hard computer");
    return common::facts({titleOf(player.colour), mind});
}

std::string useOf(Troop troop) {
    switch (troop) {
        case Troop::Spearman: return tr("Cheap and tough: they take the blows.");
        case Troop::Rider: return tr("They hit hard, and alone they make fast raids.");
        case Troop::Catapult: return tr("Slow and weak, but they wreck villages.");
    }
    return {};
}

std::string wordsFor(Troops troops) {
    std::vector<std::string> parts;
    for (const Troop troop : kTroops) {
        if (troops[troop] > 0) parts.push_back(wordsForTroop(troop, troops[troop]));
    }
    return parts.empty() ? tr("nobody") : listOf(parts);
}

std::string wordsFor(Resource resource, int amount) {
    switch (resource) {
        case Resource::Food: return trn("{n} food", "{n} food", amount);
        case Resource::Wood: return trn("{n} wood", "{n} wood", amount);
        case Resource::Iron: return trn("{n} iron", "{n} iron", amount);
    }
    return {};
}

std::string wordsFor(Stock stock) {
    std::vector<std::string> parts;
    for (const Resource resource : kResources) {
        if (stock[resource] > 0) parts.push_back(wordsFor(resource, stock[resource]));
    }
    return parts.empty() ? tr("nothing") : listOf(parts);
}

std::string wordsFor(const Refusal& refusal) {
    switch (refusal.cause) {
        case Refusal::Cause::NoCount: return tr("Choose how many");
        case Refusal::Cause::NoVillage: return tr("There is no village there");
        case Refusal::Cause::OwnVillage: return tr("That is your own village");
        case Refusal::Cause::TroopsMissing: return tr("You haven't those troops");
        case Refusal::Cause::GameOver: return tr("The game is over");
        case Refusal::Cause::NoFreePlot: return tr("No plot is free");
        case Refusal::Cause::NothingBuilt: return tr("Nothing is built there");
        case Refusal::Cause::TopLevel: return tr("At the top level");
        case Refusal::Cause::NoArmy: return tr("You have no such army");
        case Refusal::Cause::OnItsWayHome: return tr("It is on its way home");
        case Refusal::Cause::SameResource: return tr("Choose two different resources");
        case Refusal::Cause::NoTroops: return tr("Choose some troops");
        case Refusal::Cause::TooDear: return tr("Short of {stock}", {{"stock", wordsFor(refusal.missing)}});
        case Refusal::Cause::NoTrainer: return trainerNeededFor(refusal.troop);
        case Refusal::Cause::TooMany:
            return refusal.left == 0 ? tr("No more this turn")
                                     : trn("Only {n} more this turn", "Only {n} more this turn", refusal.left);
    }
    return {};
}

}  // namespace village
