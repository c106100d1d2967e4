#include "game/digger/view/map_renderer.hpp"

#include "digger_view_assets.hpp"
#include "engine/core/fixed_step.hpp"
#include "game/common/ui/shell.hpp"
#include "game/digger/view/markers.hpp"

namespace digger {
namespace {

using engine::Canvas;
using engine::Rect;

void drawMonsters(Canvas& canvas, const Camera& camera, const Monsters& monsters, int steps, float fraction) {
    constexpr int kWarningSteps = 100;
    const int fright = monsters.stepsOfFright();
    const bool looksFrightened = fright > kWarningSteps || (fright > 0 && fright / 8 % 2 == 0);
    for (const Monster& monster : monsters.all()) {
        if (monster.eaten) continue;
        const Rect square = camera.squareAt(monsters.positionOf(monster, fraction));
        const int pose = steps / 10 % 2;
        if (looksFrightened) {
            drawSprite(canvas, Sprite::Frightened, square, pose);
        } else {
            drawSprite(canvas, Sprite::Monster, square, 2 * static_cast<int>(monster.breed) + pose);
        }
    }
}

/// What lies beyond the window, as a badge at its edge.
void drawMarker(Canvas& canvas, const Camera& camera, Rect beyond, Sprite sprite, int frame) {
    const int radius = camera.cellSide() * (sprite == Sprite::Diamond ? 8 : 11) / 24;
    const Rect rim = camera.window().inset(radius);
    if (rim.empty()) return;
    const engine::Point at = beyond.centre();
    const Rect badge = Rect{std::clamp(at.x, rim.x, rim.right()), std::clamp(at.y, rim.y, rim.bottom())}.inset(-radius);
    canvas.fillRounded(badge, radius, common::kDarkPalette.background);
    canvas.outline(badge, radius, std::max(1, radius / 7),
                   sprite == Sprite::Monster ? common::kDarkPalette.bad : common::kDarkPalette.text);
    drawSprite(canvas, sprite, badge.inset(radius / 4), frame);
}

/// At each edge of the window, the nearest diamond beyond it, and the monsters.
void drawMarkers(Canvas& canvas, const Camera& camera, const Stage& stage, float fraction) {
    if (camera.visibleCells().size() == stage.tiles().size()) return;
    for (const Cell cell : diamondsToMark(camera, stage))
        drawMarker(canvas, camera, camera.squareOf(cell), Sprite::Diamond, 0);
    const Monsters& monsters = stage.monsters();
    for (const Monster* monster : monstersToMark(camera, stage)) {
        const bool flees = monsters.stepsOfFright() > 0;
        drawMarker(canvas, camera, camera.squareAt(monsters.positionOf(*monster, fraction)),
                   flees ? Sprite::Frightened : Sprite::Monster, flees ? 0 : 2 * static_cast<int>(monster->breed));
    }
}

/// A bar under the digger, for what is left of the lightning.
void drawPower(Canvas& canvas, Rect digger, int steps) {
    Rect bar = digger.inset(-digger.w / 6, -digger.h / 5).cutBottom(std::max(3, digger.h / 6));
    canvas.fill(bar.inset(-1), common::kDarkPalette.background);
    bar.w = bar.w * steps / (kSecondsOfPower * engine::FixedStep::kStepsPerSecond);
    canvas.fill(bar, common::kDarkPalette.warning);
}

}  // namespace

void drawSprite(Canvas& canvas, Sprite sprite, Rect square, int frame, engine::Color tint) {
    static const engine::SpriteSheet kSheet(std::string(assets::kDiggerSprites), {8, 6});
    canvas.sprite(kSheet, static_cast<int>(sprite) + frame, square, tint);
}

void drawTile(Canvas& canvas, Rect square, const engine::Grid<Tile>& tiles, Cell cell, int stage, int steps) {
    constexpr int kStagesInAScenery = 3;
    constexpr int kSceneries = 4;
    constexpr int kSpritesInAScenery = 4;
    const int scenery = stage / kStagesInAScenery % kSceneries;
    const int shift = scenery == 0 ? 0 : static_cast<int>(Sprite::Scenery) + (scenery - 1) * kSpritesInAScenery;
    const Tile tile = tiles[cell];
    if (tile.ground == Ground::Wall) {
        const Cell below = cell + toward(Direction::Down);
        const bool covered = tiles.size().contains(below) && tiles[below].ground == Ground::Wall;
        return drawSprite(canvas, covered ? Sprite::Wall : Sprite::WallFoot, square, shift);
    }
    drawSprite(canvas, Sprite::Floor, square, shift + (cell.x + cell.y) % 2);
    if (tile.ground == Ground::Stone) {
        drawSprite(canvas, tile.hasGift() ? Sprite::GlintingStone : Sprite::Stone, square);
    } else if (tile.item == Item::Diamond) {
        const int frame = (steps / 6 + cell.x * 7 + cell.y * 11) % 24;  // each twinkles in its own time
        drawSprite(canvas, Sprite::Diamond, square, frame < 4 ? frame : 0);
    } else if (tile.item == Item::Power) {
        drawSprite(canvas, Sprite::PowerGift, square);
    } else if (tile.hasGift()) {
        drawSprite(canvas, Sprite::Gift, square, static_cast<int>(tile.item) - static_cast<int>(Item::Life));
    }
}

void drawMap(Canvas& canvas, const Camera& camera, const Game& game, float fraction) {
    const Stage& stage = game.stage();
    const int steps = game.stepsInPhase();
    forEachPoint(camera.visibleCells(), [&](Cell cell) {
        drawTile(canvas, camera.squareOf(cell), stage.tiles(), cell, game.stageIndex(), steps);
    });

    // Where there is no wall, the edge stops the digger all the same.
    const auto [width, height] = stage.tiles().size();
    const Rect edge = camera.squareOf({}).united(camera.squareOf({width - 1, height - 1}));
    canvas.outline(edge, 0, std::max(1, camera.cellSide() / 16), common::kDarkPalette.muted);
    drawMonsters(canvas, camera, stage.monsters(), steps, fraction);

    const Rect square = camera.squareAt(stage.position(fraction));
    if (stage.outcome() == Outcome::Playing || stage.outcome() == Outcome::Cleared) {
        const int frame = stage.isMoving() && game.phase() == Phase::Playing ? steps / 4 % 2 : 0;
        drawSprite(canvas, Sprite::Digger, square, 2 * static_cast<int>(stage.heading()) + frame);
    } else {
        drawSprite(canvas, Sprite::Wreck, square);
    }
    if (game.waitsToGo()) {
        const Rect ring = square.inset(-square.w / 3);
        canvas.outline(ring, ring.w / 2, std::max(2, square.w / 14), common::kDarkPalette.warning);
    }
    if (stage.monsters().stepsOfFright() > 0) drawPower(canvas, square, stage.monsters().stepsOfFright());
    drawMarkers(canvas, camera, stage, fraction);
}

}  // namespace digger
