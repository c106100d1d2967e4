#pragma once

#include "game/digger/rules/game.hpp"
#include "game/digger/view/layout.hpp"

namespace digger {

/// In the order of assets/digger/sprites.svg. The frames of an animation follow its first.
enum class Sprite {
    Floor,
    Wall = 2,
    WallFoot,
    Stone,
    GlintingStone,
    Heart,
    Clock,
    Diamond,
    Gift = 12,     ///< one for each kind, in the order of Item
    Digger = 16,   ///< two for each direction
    Monster = 24,  ///< two for each breed
    Wreck = 30,
    Spark,
    Scenery,  ///< the first four sprites again, for each further scenery
    PowerGift = 44,
    Frightened,
};

void drawSprite(engine::Canvas& canvas, Sprite sprite, engine::Rect square, int frame = 0,
                engine::Color tint = engine::kWhite);

/// The scenery changes every few stages.
void drawTile(engine::Canvas& canvas, engine::Rect square, const engine::Grid<Tile>& tiles, Cell cell, int stage,
              int steps = 4);

/// `fraction` is how far the time is from the game's last step to its next.
void drawMap(engine::Canvas& canvas, const Camera& camera, const Game& game, float fraction);

}  // namespace digger
