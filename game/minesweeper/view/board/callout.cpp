#include "game/minesweeper/view/board/callout.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/graphics/text.hpp"

namespace mines {
namespace {

using engine::Rect;

Rect areaOfHint(const Hint& hint, const Viewport& viewport) {
    Rect area = viewport.areaOf(hint.advice.cell);
    for (const auto* cells : {&hint.provenMines, &hint.shared}) {
        for (const Cell cell : *cells) area = area.united(viewport.areaOf(cell));
    }
    // A number can only be checked with all its neighbours in sight.
    for (const Cell number : hint.numbers) area = area.united(viewport.areaOf(number).inset(-viewport.cellSide()));
    return area;
}

/// Those under the box or next to it, since the odds show beside them.
int numbersBy(Rect box, const Viewport& viewport, const TileSource& tileOf) {
    const Rect reach = box.inset(-viewport.cellSide());
    int count = 0;
    forEachPoint(viewport.visibleCells(), [&](Cell cell) {
        const Tile tile = tileOf(cell);
        if (reach.contains(viewport.areaOf(cell).centre()) && coverOf(tile) == Cover::Open && tile != Tile::Blank)
            ++count;
    });
    return count;
}

}  // namespace

std::optional<Callout> calloutFor(const Hint& hint, Status words, std::optional<Cell> alsoClear,
                                  const Viewport& viewport, const TileSource& tileOf, Rect bounds,
                                  const common::Style& style) {
    const auto& [palette, u] = style;
    const engine::Size size{std::min(bounds.w, u(316)), u(words.detail.empty() ? 72 : 106)};
    const int gap = u(10);
    const int thick = u(3);
    const engine::Point at = viewport.areaOf(hint.advice.cell).centre();
    if (!viewport.window().contains(at) || bounds.h < size.h) return std::nullopt;
    Rect cells = areaOfHint(hint, viewport);
    if (alsoClear) cells = cells.united(viewport.areaOf(*alsoClear));

    const int x = std::clamp(at.x - size.w / 2, bounds.x, bounds.right() - size.w);
    const int y = std::clamp(at.y - size.h / 2, bounds.y, bounds.bottom() - size.h);
    const std::array<std::pair<Rect, Rect>, 4> sides{{
        {Rect::of({x, cells.bottom() + gap}, size), {at.x - thick / 2, cells.bottom(), thick, gap}},
        {Rect::of({x, cells.y - gap - size.h}, size), {at.x - thick / 2, cells.y - gap, thick, gap}},
        {Rect::of({cells.right() + gap, y}, size), {cells.right(), at.y - thick / 2, gap, thick}},
        {Rect::of({cells.x - gap - size.w, y}, size), {cells.x - gap, at.y - thick / 2, gap, thick}},
    }};
    std::optional<Callout> best;
    int fewest = 0;
    for (const auto& [box, stem] : sides) {
        if (bounds.intersection(box) != box) continue;
        const int hidden = numbersBy(box, viewport, tileOf);
        if (best && hidden >= fewest) continue;
        best = Callout{.color = colorOf(hint, palette), .box = box, .stem = stem};
        fewest = hidden;
    }
    if (best) best->words = std::move(words);
    return best;
}

void drawCallout(engine::Canvas& canvas, const common::Style& style, const Callout& callout) {
    const auto& [palette, u] = style;
    const int radius = palette.finish == common::Finish::Bevelled ? 0 : u(9);
    canvas.fillRounded(callout.box.inset(-u(2)), radius, palette.background);
    canvas.fill(callout.stem, callout.color);
    canvas.fillRounded(callout.box, radius, palette.panel);
    canvas.outline(callout.box, radius, u(2), callout.color);
    Rect inside = callout.box.inset(u(11), u(8));
    if (!callout.words.detail.empty())
        drawParagraph(canvas, callout.words.detail, inside.cutBottom(u(32)), {u(12), palette.muted});
    drawParagraph(canvas, callout.words.headline, inside, {u(13.5), palette.text, engine::Weight::Bold});
}

}  // namespace mines
