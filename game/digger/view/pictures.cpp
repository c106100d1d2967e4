#include "game/digger/view/pictures.hpp"

#include "engine/core/strings.hpp"
#include "game/digger/view/map_renderer.hpp"

namespace digger {
namespace {

Tile tileOfSymbol(char symbol) {
    switch (symbol) {
        case '#': return {Ground::Wall};
        case '@': return {Ground::Stone};
        case '*': return {Ground::Stone, Item::Points};
        default: break;
    }
    const std::size_t item = std::string_view("DLTSPZ").find(symbol);
    return {Ground::Floor, item == std::string_view::npos ? Item::None : static_cast<Item>(item + 1)};
}

}  // namespace

common::Painter scenePainter(std::string_view rows, int stage) {
    const auto lines = engine::split(rows, '|');
    engine::Grid<char> symbols({static_cast<int>(lines[0].size()), static_cast<int>(lines.size())});
    engine::Grid<Tile> tiles(symbols.size());
    forEachPoint(symbols.size(),
                 [&](Cell cell) { tiles[cell] = tileOfSymbol(symbols[cell] = lines[cell.y].at(cell.x)); });
    return [symbols, tiles, stage](engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
        const auto [width, height] = tiles.size();
        const int side = std::max(1, std::min({area.w / width, area.h / height, style.scale(52)}));
        const engine::Point origin = area.centred({width * side, height * side}).origin();
        forEachPoint(tiles.size(), [&](Cell cell) {
            const engine::Rect square = engine::Rect::of(origin + cell * side, {side, side});
            drawTile(canvas, square, tiles, cell, stage);
            if (symbols[cell] == '/') drawSprite(canvas, Sprite::Digger, square);
            if (symbols[cell] == 'f') drawSprite(canvas, Sprite::Frightened, square);
            if (const std::size_t breed = std::string_view("wch").find(symbols[cell]); breed != std::string_view::npos)
                drawSprite(canvas, Sprite::Monster, square, 2 * static_cast<int>(breed));
        });
    };
}

void drawPlan(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Level& level) {
    constexpr engine::Color kStone{163, 135, 108};
    const common::Palette& palette = style.palette;
    const int side = std::max(1, std::min(area.w / level.tiles.size().w, area.h / level.tiles.size().h));
    const engine::Size shown{std::min({level.tiles.size().w, area.w / side, 64}),
                             std::min({level.tiles.size().h, area.h / side, 48})};
    area = area.centred({shown.w * side, shown.h * side});
    canvas.fill(area, palette.background);
    forEachPoint(shown, [&](Cell cell) {
        const engine::Rect square = engine::Rect::of(area.origin() + cell * side, {side, side});
        const Tile tile = level.tiles[cell];
        if (tile.ground == Ground::Wall) canvas.fill(square, palette.accent.faded(0.4F));
        if (tile.ground == Ground::Stone) canvas.fill(square, kStone);
    });
    // Last, and larger than their cells, so that they keep their shape in a small plan.
    forEachPoint(shown, [&](Cell cell) {
        const engine::Rect square = engine::Rect::of(area.origin() + cell * side, {side, side});
        if (level.tiles[cell].item == Item::Diamond) drawSprite(canvas, Sprite::Diamond, square.inset(-(side + 2) / 4));
    });
}

}  // namespace digger
