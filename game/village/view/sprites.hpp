#pragma once

#include "engine/canvas.hpp"
#include "game/village/rules/world.hpp"

namespace village {

/// In the order of assets/village/map.svg. A village grows through the first four.
enum class Scenery { Hamlet, Village, Town, Castle, Ruin, Banner, Flame, Trees };

/// These follow the resources, troops and buildings in assets/village/icons.svg.
enum class Emblem { FreePlot, Swords, Shield };

using Picture = std::variant<Resource, Troop, BuildingKind, Emblem>;

void drawScenery(engine::Canvas& canvas, Scenery scenery, engine::Rect square, engine::Color tint = engine::kWhite);
/// Centred in `area`.
void drawPicture(engine::Canvas& canvas, Picture picture, engine::Rect area, int side);

engine::Color colorOf(const Village& village);

}  // namespace village
