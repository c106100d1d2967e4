#include "game/minesweeper/view/board/overlays.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {

using engine::Color;
using engine::Rect;

void drawRing(engine::Canvas& canvas, const common::Palette& palette, const Viewport& viewport, Cell cell,
              Color color) {
    const int side = viewport.cellSide();
    const int thickness = std::max(3, side / 11);
    const Rect area = viewport.tileOf(cell).inset(-thickness / 2);
    canvas.outline(area.inset(-1), side / 4 + 1, thickness + 2, palette.background);
    canvas.outline(area, side / 4, thickness, color);
}

void drawOdds(engine::Canvas& canvas, const common::Palette& palette, const Viewport& viewport, const Odds& odds,
              const TileSource& tileOf) {
    constexpr int kSmallestWithText = 16;
    if (odds.status != CountStatus::Exact) return;
    const int side = viewport.cellSide();
    forEachPoint(viewport.visibleCells(), [&](Cell cell) {
        const auto chance = odds.chances[cell];
        const Cover cover = coverOf(tileOf(cell));
        if (!chance || cover == Cover::Open || (cover == Cover::Flag && chance == 1)) return;

        // Certainties are solid. The rest are plates with a gauge, so that nothing depends on telling hues apart.
        const bool certain = *chance == 0 || *chance == 1;
        Rect plate = viewport.tileOf(cell).inset(certain ? 0 : std::max(1, side / 16));
        if (cover == Cover::Flag) plate.cutTop(plate.h * 9 / 20);
        const Color solid = chance == 0 ? palette.good : palette.bad;
        canvas.fillRounded(plate, side / 10, certain ? solid : palette.background.faded(0.72F));
        if (!certain) {
            Rect gauge = plate.inset(side / 12, side / 20)
                             .cutBottom(side < kSmallestWithText ? plate.h : std::max(2, side / 12));
            canvas.fill(gauge.cutLeft(static_cast<int>(std::ceil(gauge.w * *chance))),
                        *chance < 0.5 ? palette.warning : palette.bad);
            if (cover != Cover::Flag) plate.cutBottom(side / 12);
        }
        if (side < kSmallestWithText) return;
        const int size = side * (side < 36 && cover != Cover::Flag ? 54 : 42) / 100;
        drawText(canvas, chanceText(*chance), plate,
                 {size, certain ? palette.background : palette.text, engine::Weight::Bold, engine::Align::Centre});
    });
}

void drawHint(engine::Canvas& canvas, const Theme& theme, const Viewport& viewport, const Hint& hint,
              const TileSource& tileOf) {
    const common::Palette& palette = theme.palette();
    const int side = viewport.cellSide();
    for (const Cell number : hint.numbers) {
        canvas.fill(viewport.tileOf(number), palette.warning.faded(0.2F));
        canvas.outline(viewport.tileOf(number), 0, std::max(1, side / 24), palette.warning);
    }
    for (const Cell cell : hint.shared)
        canvas.fillRounded(viewport.tileOf(cell), side / 8, palette.warning.faded(0.3F));
    // Plain tiles, whatever the odds or a player who doesn't flag have left there.
    const auto show = [&](Cell cell, Tile tile) {
        canvas.sprite(theme.sheet(), static_cast<int>(tile), viewport.areaOf(cell));
    };
    for (const Cell mine : hint.provenMines) {
        show(mine, Tile::Flag);
        canvas.outline(viewport.tileOf(mine), side / 8, std::max(1, side / 24), palette.warning);
    }
    const Tile plain = coverOf(tileOf(hint.advice.cell)) == Cover::Flag ? Tile::Flag : Tile::Covered;
    if (hint.reason < Reason::Guess) show(hint.advice.cell, hint.wrongFlag ? Tile::WrongFlag : plain);
    const Color certain = hint.advice.goal == Goal::Open ? palette.good : palette.bad;
    drawRing(canvas, palette, viewport, hint.advice.cell, hint.risk > 0 ? palette.warning : certain);
}

}  // namespace mines
