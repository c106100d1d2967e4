#include "game/minesweeper/view/board/diagram.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/strings.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/overlays.hpp"
#include "game/minesweeper/view/speech/cell_words.hpp"

namespace mines {
namespace {

bool isLit(char letter) {
    return (letter >= 'a' && letter <= 'h') || letter == 'z';
}

Tile tileOfLetter(char letter) {
    switch (letter) {
        case 'F': return Tile::Flag;
        case '?': return Tile::Question;
        case 'p': return Tile::Pressed;
        case '*': return Tile::Mine;
        case 'X': return Tile::Exploded;
        case 'z': return Tile::Blank;
        default: break;
    }
    if (isLit(letter)) return numberTile(letter - 'a' + 1);
    return letter >= '0' && letter <= '8' ? numberTile(letter - '0') : Tile::Covered;
}

void drawDiagram(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Theme& theme,
                 const Diagram& diagram) {
    const auto rows = engine::split(diagram.rows, '/');
    const engine::Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    if (diagram.framed) area = area.inset(style.scale(kFrameWidth));
    // Each size of cell takes a whole sheet's room in the atlas, so there are few of them.
    constexpr int kLargestSide = 128;
    const int fitting = std::min({area.w / size.w, area.h / size.h, style.scale(diagram.largestCell), kLargestSide});
    const int side = fitting - fitting % (1 + fitting / 16);
    if (side < 1) return;
    area = area.centred({size.w * side, size.h * side});

    if (diagram.framed) drawFrame(canvas, style, area, side);
    const auto squareOf = [&](Cell cell) { return engine::Rect::of(area.origin() + cell * side, {side, side}); };
    forEachPoint(size, [&](Cell cell) {
        canvas.sprite(theme.sheet(), static_cast<int>(tileOfLetter(rows[cell.y][cell.x])), squareOf(cell));
        if (diagram.isDimmed && diagram.isDimmed(cell))
            canvas.sprite(theme.sheet(), static_cast<int>(Tile::Blank), squareOf(cell), engine::kWhite.faded(0.68F));
    });
    forEachPoint(size, [&](Cell cell) {
        const engine::Rect tile = engine::Rect::of(squareOf(cell).origin(), {side * 24 / 25, side * 24 / 25});
        if (isLit(rows[cell.y][cell.x])) drawLight(canvas, style.palette, tile);
        if (rows[cell.y][cell.x] == 's') canvas.fillRounded(tile, side / 8, style.palette.warning.faded(0.4F));
        if (rows[cell.y][cell.x] == 'o') drawRing(canvas, style.palette, tile, style.palette.good);
        if (rows[cell.y][cell.x] == 'm') drawProvenMine(canvas, style.palette, tile);
    });
}

std::string spokenLetter(char letter) {
    const std::string content = spokenNameOf(letter == 'm' ? Tile::Mine : tileOfLetter(letter));
    if (letter == 'o') return tr("Ringed");
    if (letter == 's') return tr("Shaded");
    return isLit(letter) ? tr("marked {number}", {{"number", content}}) : content;
}

}  // namespace

std::string spokenDiagram(std::string_view rows) {
    std::string all = tr("A picture of a board.");
    int number = 0;
    for (const std::string_view row : engine::split(rows, '/')) {
        std::vector<std::string> contents(row.size());
        std::ranges::transform(row, contents.begin(), spokenLetter);
        all = common::sentences({all, spokenRow(number++, contents)});
    }
    return all;
}

common::Painter painterOf(const Theme& theme, Diagram diagram) {
    return
        [&theme, diagram = std::move(diagram)](engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
            drawDiagram(canvas, style, area, theme, diagram);
        };
}

}  // namespace mines
