#include "game/minesweeper/view/pages/details_page.hpp"

#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"

namespace mines {
namespace {

using engine::Rect;

std::vector<Figure> detailFiguresOf(const GameFigures& game, const std::optional<Par>& par) {
    using engine::concat;
    const auto percent = [](std::optional<double> value) { return value ? percentText(*value) : "–"; };
    const auto decimal = [](std::optional<double> value) { return value > 0 ? common::decimalText(*value, 2) : "–"; };
    std::string fewest = "…";
    if (par) fewest = par->perfectGame ? concat(par->perfectGame->size()) : tr("Too large");
    return {{tr("Clicks"), concat(game.clicks.total())},
            {tr("Fewest clicks"), fewest},
            {tr("Fewest clicks, estimated (ZiNi)"), par ? concat(par->zini) : "…"},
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

void DetailsPage::addLibraryControls(common::PageLayout& page, Rect row) {
    const std::array ids{listed_->record.id};
    const auto claim = [this, ids](bool mine) {
        listed_->mine = mine;
        library_.change([=](Database& database) { setMine(database, ids, mine); });
    };
    const auto remove = [this, ids] {
        library_.change([=](Database& database) { removeGames(database, ids, dateNow()); });
        navigation_.showGame();
        shell_.interrupt(tr("The game is removed. To bring it back, open Your games, then Replays, then Manage."));
    };
    const auto thirds = common::gridOf(row, {3, 1}, page.u(8));
    if (listed_->importedFrom) {
        page.add(thirds[0].united(thirds[1]), {tr("I played this game"), tr("For statistics and drills."),
                                               common::ToggleControl{listed_->mine, claim}});
    }
    page.add(thirds[2], common::buttonItem(tr("Remove"), remove));
}

void DetailsPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const auto watchPerfectGame = [this] {
        navigation_.open({OpenedReplay{.replay = demonstrationOf(finalFieldOf(opened_.replay), *par_->perfectGame),
                                       .name = opened_.name + "-perfect",
                                       .original = std::make_shared<OpenedReplay>(opened_)}});
    };
    Rect room = page.begin(trLater("This game"), heading_);
    page.addGrid(room.cutBottom(u(46)), {3, 1}, u(8),
                 {common::mainItem(tr("Watch the perfect game"), watchPerfectGame,
                                   par_ && par_->perfectGame && !opened_.original),
                  common::buttonItem(tr("Share"), [this] { run_(Command::Share); }),
                  common::buttonItem(tr("Export"), [this] { run_(Command::Export); })});
    room.cutBottom(u(8));
    if (listed_) addLibraryControls(page, room.cutBottom(u(60)).cutBottom(u(52)));
    page.paint(room, wellsPainter(detailFiguresOf(figures_, par_), u.upright() ? 2 : 4));
}

}  // namespace mines
