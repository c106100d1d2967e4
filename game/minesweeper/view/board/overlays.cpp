#include "game/minesweeper/view/board/overlays.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/graphics/text.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/symbols.hpp"
#include "game/minesweeper/view/speech/cell_words.hpp"

namespace mines {
namespace {

using engine::Color;
using engine::Rect;

bool isOnFrontier(const Odds& odds, Cell cell) {
    bool touchesOpen = false;
    forEachNeighbour(odds.chances.size(), cell, [&](Cell next) { touchesOpen = touchesOpen || !odds.chances[next]; });
    return touchesOpen;
}

/// Certainties are solid. The rest are plates with a gauge, so that nothing depends on telling hues apart.
void drawChance(engine::Canvas& canvas, const common::Palette& palette, Rect plate, int side, double chance) {
    constexpr int kSmallestWithText = 16;
    const bool certain = chance == 0 || chance == 1;
    const Color solid = chance == 0 ? palette.good : palette.bad;
    canvas.fillRounded(plate, side / 10, certain ? solid : palette.background.faded(0.8F));
    if (!certain && plate.h > side / 2) {
        Rect gauge =
            plate.inset(side / 12, side / 20).cutBottom(side < kSmallestWithText ? plate.h : std::max(2, side / 12));
        canvas.fill(gauge.cutLeft(static_cast<int>(std::ceil(gauge.w * chance))),
                    chance < 0.5 ? palette.warning : palette.bad);
        plate.cutBottom(side / 12);
    }
    if (side < kSmallestWithText) return;
    const std::string percent = chanceText(chance);
    engine::TextStyle text{std::min(plate.h, side * (side < 36 ? 54 : 42) / 100),
                           certain ? palette.background : palette.text, engine::Weight::Bold, engine::Align::Centre};
    while (text.size > 1 && textWidth(canvas, percent, text) > plate.w) --text.size;
    drawText(canvas, percent, plate, text);
}

}  // namespace

void drawFrame(engine::Canvas& canvas, const common::Style& style, Rect cells, int cellSide) {
    const auto& [palette, u] = style;
    if (palette.finish == common::Finish::Bevelled)
        return drawBevel(canvas, cells.inset(-u(4)), u(4), common::Relief::Sunken);
    // Sprites leave a gap at the right and the bottom.
    const int gap = std::min(cellSide / 25, u(kFrameWidth - 2));
    cells.cutRight(gap);
    cells.cutBottom(gap);
    canvas.outline(cells.inset(-u(kFrameWidth)), u(8), u(1.5), palette.muted.faded(0.45F));
}

void drawRing(engine::Canvas& canvas, const common::Palette& palette, Rect tile, Color color) {
    const int thickness = std::max(3, tile.w / 11);
    const Rect area = tile.inset(-thickness / 2);
    // A dark ring is lost on a tile of middle brightness, unless a broad pale band lies inside it.
    const bool isDark =
        color.r + color.g + color.b < palette.background.r + palette.background.g + palette.background.b;
    canvas.outline(area.inset(-1), tile.w / 4 + 1, thickness + 1 + (isDark ? thickness : 1), palette.background);
    canvas.outline(area, tile.w / 4, thickness, color);
}

void drawLight(engine::Canvas& canvas, const common::Palette& palette, Rect tile) {
    canvas.fill(tile, palette.warning.faded(0.2F));
    canvas.outline(tile, 0, std::max(1, tile.w / 23), palette.warning);
}

void drawProvenMine(engine::Canvas& canvas, const common::Palette& palette, Rect tile) {
    const Rect disc = tile.inset(tile.w / 7);
    canvas.fillRounded(disc, disc.w / 2, palette.warning);
    drawSymbol(canvas, Symbol::Mine, disc, palette.panel);
}

void drawOdds(engine::Canvas& canvas, const common::Palette& palette, const Viewport& viewport, const Odds& odds,
              const TileSource& tileOf) {
    if (odds.status != CountStatus::Exact) return;
    const int side = viewport.cellSide();
    forEachPoint(viewport.visibleCells(), [&](Cell cell) {
        const auto chance = odds.chances[cell];
        if (!chance || !isOnFrontier(odds, cell)) return;
        const Cover cover = coverOf(tileOf(cell));
        if (cover == Cover::Open || (cover == Cover::Flag && chance == 1)) return;
        Rect plate = viewport.tileOf(cell).inset(std::max(1, side / 16));
        if (cover == Cover::Flag) plate = viewport.tileOf(cell).cutBottom(side * 2 / 5);  // below the flag's cloth
        drawChance(canvas, palette, plate, side, *chance);
    });
}

std::optional<double> interiorChanceOf(const Odds& odds) {
    const engine::Size size = odds.chances.size();
    for (int number = 0; number < size.area(); ++number) {
        const Cell cell{number % size.w, number / size.w};
        if (odds.chances[cell] && !isOnFrontier(odds, cell)) return odds.chances[cell];
    }
    return std::nullopt;
}

void drawLoneTile(engine::Canvas& canvas, const Theme& theme, Tile tile, Rect square) {
    if (canvas.transcript() != nullptr) canvas.mention(spokenNameOf(tile));
    const engine::Unspoken unspoken(canvas.transcript());
    canvas.sprite(theme.sheet(), static_cast<int>(tile), square);
    if (tile == Tile::Blank)
        drawText(canvas, "0", square,
                 {square.h * 2 / 3, theme.palette().muted, engine::Weight::Bold, engine::Align::Centre});
}

}  // namespace mines
