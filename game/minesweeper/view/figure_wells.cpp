#include "game/minesweeper/view/figure_wells.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"

namespace mines {

void drawFigureWells(engine::Canvas& canvas, const common::Style& style, engine::Rect area,
                     std::span<const Figure> figures, int across, Ground ground) {
    const auto& [palette, u] = style;
    const auto wells = common::gridOf(area, {across, (static_cast<int>(figures.size()) + across - 1) / across}, u(6));
    for (std::size_t index = 0; index < figures.size(); ++index) {
        if (ground == Ground::Panel) {
            drawWell(canvas, style, wells[index]);
        } else {
            drawPanel(canvas, style, wells[index]);
        }
        const engine::Passage passage(canvas.transcript(), engine::Role::Text);
        const bool large = wells[index].h >= u(64);
        engine::Rect inside = wells[index].centred({wells[index].w - u(16), std::min(wells[index].h - u(10), u(56))});
        drawText(canvas, figures[index].name, inside.cutTop(u(large ? 19 : 15)), {u(large ? 13 : 11.5), palette.muted});
        drawText(canvas, figures[index].value, inside, {u(large ? 24 : 18), palette.text, engine::Weight::Bold});
    }
}

common::Painter wellsPainter(std::vector<Figure> figures, int across) {
    return
        [across, figures = std::move(figures)](engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
            drawFigureWells(canvas, style, area, figures, across);
        };
}

void drawFigureStrip(engine::Canvas& canvas, const common::Style& style, engine::Rect area,
                     std::span<const Figure> figures) {
    const auto& [palette, u] = style;
    const int rows = area.h >= u(64) && figures.size() > 1 ? 2 : 1;
    const auto places = common::gridOf(area, {(static_cast<int>(figures.size()) + rows - 1) / rows, rows}, u(4));
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const engine::Passage passage(canvas.transcript(), engine::Role::Aside);
        engine::Rect place = places[index];
        drawText(canvas, figures[index].name, place.cutTop(place.h * 2 / 5),
                 {u(11), palette.muted, engine::Weight::Regular, engine::Align::Centre});
        drawText(canvas, figures[index].value, place,
                 {u(16), palette.text, engine::Weight::Bold, engine::Align::Centre});
    }
}

}  // namespace mines
