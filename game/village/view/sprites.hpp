#pragma once

#include "engine/graphics/canvas.hpp"
#include "game/village/rules/world.hpp"

namespace village {

/// In pixels. The atlas holds a whole sheet for each size on the screen.
inline constexpr int kLargestScenery = 300;

/// In the order of assets/village/map.svg, and from the fence on of land.svg. A village grows through the first four.
enum class Scenery {
    Hamlet,
    Village,
    Town,
    Castle,
    Ruin,
    Banner,
    Flame,
    Trees,
    Camp,
    Outpost,
    Wall,
    Flash,
    RuinedFence,
    BrokenPalisade,
    Palisade,
    StoneWall,
    ToweredWall,
    Pond,
    Field,
    Hills
};

/// These follow the resources, troops and buildings in assets/village/icons.svg.
enum class Emblem { FreePlot, Swords, Shield };

using Picture = std::variant<Resource, Troop, BuildingKind, Emblem, Scenery>;

void drawScenery(engine::Canvas& canvas, Scenery scenery, engine::Rect square, engine::Color tint = engine::kWhite);
/// Centred in `area`.
void drawPicture(engine::Canvas& canvas, Picture picture, engine::Rect area, int side);

/// As it has grown and suffered, with its banner, and its walls as they are in that round.
void drawVillage(engine::Canvas& canvas, const Village& village, int round, engine::Rect square);
/// For walls of that strength, in percent.
Scenery pictureOfWalls(int strength);
/// One from 60% of its health, two from 40% and three from 20%.
int firesIn(const Village& village);
/// A village or a site.
void drawPlace(engine::Canvas& canvas, const World& world, Place place, engine::Rect square);

inline constexpr engine::Color kMeadow{26, 41, 34};

engine::Color colorOf(const World& world, std::optional<Seat> seat);
engine::Color colorOf(const Village& village);

}  // namespace village
