#include "game/minesweeper/view/pages/details_page.hpp"

#include <cmath>

#include "engine/core/strings.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"

namespace mines {
namespace {

using engine::Rect;

struct DetailsLayout {
    DetailsLayout(Rect room, const common::Scale& u, bool imported) {
        const int gap = u(8);
        items = common::gridOf(room.cutBottom(u(46)), {3, 1}, gap);
        room.cutBottom(gap);
        if (imported) {
            Rect row = room.cutBottom(u(52));
            const Rect remove = row.cutRight(items.back().w);
            row.cutRight(gap);
            common::append(items, {row, remove});
            room.cutBottom(gap);
        }
        figures = room;
    }

    Rect figures;
    std::vector<Rect> items;
};

std::vector<Figure> detailFiguresOf(const ReplayDetails& details) {
    using engine::concat;
    const GameFigures& game = details.figures;
    const auto percent = [](std::optional<double> value) { return value ? percentText(*value) : "–"; };
    const auto decimal = [](std::optional<double> value) { return value > 0 ? common::decimalText(*value, 2) : "–"; };
    std::string fewest = "…";
    if (details.par) fewest = details.par->perfectGame ? concat(details.par->perfectGame->size()) : tr("Too large");
    return {{tr("Clicks"), concat(game.clicks.total())},
            {tr("Fewest possible"), fewest},
            {tr("ZiNi, an estimate of that"), details.par ? concat(details.par->zini) : "…"},
            {tr("3BV solved"), concat(game.threeBv.solved, '/', game.threeBv.total)},
            {tr("Efficiency (IOE)"), percent(game.ioe())},
            {tr("Correctness"), percent(game.correctness())},
            {tr("Throughput"), percent(game.throughput())},
            {tr("Path, in cells"), concat(std::llround(game.path / PointerSample::kUnitsPerCell))},
            {tr("Time"), durationText(game.time)},
            {tr("RQP (lower is better)"), decimal(game.rqp())},
            {tr("QG (lower is better)"), decimal(game.qg())},
            {tr("STNB"), decimal(game.stnb())}};
}

}  // namespace

common::MenuPage detailsPage(const ReplayDetails& details, const ReplayActions& actions) {
    const bool imported = static_cast<bool>(actions.remove);
    std::vector items{common::mainItem(tr("Watch the perfect game"), actions.watchPerfectGame),
                      common::buttonItem(tr("Share"), actions.share),
                      common::buttonItem(tr("Export"), actions.exportFile)};
    if (imported) {
        items.push_back({tr("I played this game"), tr("Its mistakes become drills."),
                         common::ToggleControl{details.mine, actions.setMine}});
        items.push_back(common::buttonItem(tr("Remove"), actions.remove));
    }
    const auto panel = [imported, figures = detailFiguresOf(details)](engine::Canvas& canvas,
                                                                      const common::Style& style, Rect room) {
        drawFigureWells(canvas, style, DetailsLayout(room, style.scale, imported).figures, figures,
                        style.scale.upright() ? 2 : 4);
    };
    return {
        .title = trLater("This game"),
        .columns = {items},
        .note = details.heading,
        .panel = panel,
        .arrange = [imported](Rect room, const common::Scale& u) { return DetailsLayout(room, u, imported).items; }};
}

}  // namespace mines
