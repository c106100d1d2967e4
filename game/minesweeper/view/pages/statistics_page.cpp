#include "game/minesweeper/view/pages/statistics_page.hpp"

#include <cmath>
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"
#include "game/minesweeper/view/pages/text_columns.hpp"
#include "game/minesweeper/view/pages/wins_chart.hpp"

namespace mines {
namespace {

using common::Style;
using engine::Canvas;
using engine::concat;
using engine::Rect;

constexpr std::array kBestTimeColumns{7, 21, 12, 15, 20, 25};

struct StatisticsLayout {
    StatisticsLayout(Rect room, const common::Scale& u) {
        const int gap = u(6);
        Rect row = room.cutTop(u(42));
        items = {u.upright() ? row : row.cutLeft(row.w * 11 / 25)};
        if (u.upright()) {
            room.cutTop(gap);
            row = room.cutTop(u(42));
        } else {
            row.cutLeft(gap);
        }
        common::append(items, common::gridOf(row, {3, 1}, gap));
        room.cutTop(gap);
        totals = room.cutTop(u(u.upright() ? 106 : 50));
        room.cutTop(gap);

        Rect best = u.upright() ? room.cutTop(room.h * 12 / 25) : room.cutLeft(room.w * 13 / 25);
        if (u.upright()) {
            room.cutTop(gap);
        } else {
            room.cutLeft(gap);
        }
        bestHeading = best.cutTop(u(22));
        common::append(items, common::gridOf(best, {1, Tally::kBestTimes}, u(2)));
        common::append(items, common::gridOf(room.cutTop(u(52)), {3, 1}, gap));
        room.cutTop(gap);
        averages = room.cutTop(u(48));
        room.cutTop(gap);
        chart = room;
    }

    Rect totals;
    Rect bestHeading;
    Rect averages;
    Rect chart;
    std::vector<Rect> items;
};

std::vector<Figure> totalsOf(const Tally& tally) {
    const auto rate = [](Score score) { return score.winRate() ? percentText(*score.winRate()) : "–"; };
    return {{tr("Games"), concat(tally.ranked.games)},
            {tr("Wins"), concat(tally.ranked.wins)},
            {tr("Win rate"), rate(tally.ranked)},
            {tr("In the last {count}", {{"count", Tally::kFormGames}}), rate(tally.form())},
            {tr("Streak"), concat(tally.streak)},
            {tr("Best streak"), concat(tally.longestStreak)},
            {tr("Practice wins"), concat(tally.practice.wins)},
            {tr("Time played"), clockText(tally.played, Precision::Seconds)}};
}

std::vector<Figure> averagesOf(const Tally& tally) {
    std::vector<Figure> averages;
    for (const std::size_t count : Tally::kAverages) {
        const auto seconds = tally.averageSeconds(count);
        averages.push_back({tr("Mean of {count} wins", {{"count", count}}),
                            seconds ? durationText(engine::Millis{std::llround(1000 * *seconds)}) : "–"});
    }
    return averages;
}

common::MenuItem bestTimeItem(const Tally& tally, std::size_t rank, const StatisticsActions& actions) {
    std::vector<std::string> cells{concat(rank + 1), "–"};
    std::function<void()> watch;
    if (rank < tally.best.size()) {
        const GameRecord& game = tally.best[rank];
        cells = {cells[0],
                 clockText(game.time),
                 concat(game.threeBv.total),
                 speedText(game.speed()),
                 percentText(game.efficiency()),
                 dayOf(game)};
        watch = [game, open = actions.watch] { open(game); };
    }
    const bool isEmpty = !watch;
    return common::paintedItem(cells[1], watch, [cells, rank, isEmpty](Canvas& canvas, const Style& style, Rect area) {
        const engine::Color ink = rank == 0 ? style.palette.good : style.palette.text;
        drawColumns(canvas, style, area, kBestTimeColumns, cells,
                    {style.scale(13.5), isEmpty ? style.palette.muted : ink});
    });
}

common::MenuItem recordItem(const std::string& name, const std::optional<GameRecord>& game,
                            std::string (*valueOf)(const GameRecord&), const StatisticsActions& actions) {
    std::function<void()> watch;
    if (game) watch = [game = *game, open = actions.watch] { open(game); };
    return common::paintedItem(
        name, watch,
        [figure = Figure{name, game ? valueOf(*game) : "–"}](Canvas& canvas, const Style& style, Rect area) {
            drawFigureStrip(canvas, style, area.inset(style.scale(4), style.scale(6)), {&figure, 1});
        });
}

}  // namespace

std::string titleOfCategory(const Category& category) {
    return common::facts({titleOf(category.board, category.someSetup().rules),
                          category.obviousMines == ObviousMines::Flagged ? tr("Auto-flags") : ""});
}

common::MenuPage statisticsPage(const Tallies& tallies, Category& shown, const StatisticsActions& actions) {
    common::ChoiceControl choice{{},
                                 static_cast<int>(std::distance(tallies.begin(), tallies.find(shown))),
                                 [&](int index) { shown = std::next(tallies.begin(), index)->first; }};
    for (const auto& entry : tallies) choice.names.push_back(titleOfCategory(entry.first));
    const Tally& tally = tallies.at(shown);

    std::vector<common::MenuItem> items{
        {"", "", choice},
        common::mainItem(tr("Overview"), actions.openOverview),
        common::buttonItem(
            tr("Clear best times"), [note = actions.note] { note(Note::BestCleared); }, !tally.best.empty()),
        common::buttonItem(
            tr("Undo clearing"), [note = actions.note] { note(Note::BestRestored); }, !tally.cleared.empty())};
    for (std::size_t rank = 0; rank < Tally::kBestTimes; ++rank) items.push_back(bestTimeItem(tally, rank, actions));
    const Records& records = tally.records;
    items.push_back(recordItem(
        tr("Best 3BV/s"), records.speed, [](const GameRecord& game) { return speedText(game.speed()); }, actions));
    items.push_back(recordItem(
        tr("Best efficiency"), records.efficiency,
        [](const GameRecord& game) { return percentText(game.efficiency()); }, actions));
    items.push_back(recordItem(
        tr("Best without flags"), records.noFlags, [](const GameRecord& game) { return durationText(game.time); },
        actions));

    const auto panel = [totals = totalsOf(tally), averages = averagesOf(tally), chart = winsChartOf(tally)](
                           Canvas& canvas, const Style& style, Rect room) {
        const common::Scale u = style.scale;
        const StatisticsLayout places(room, u);
        drawFigureWells(canvas, style, places.totals, totals, u.upright() ? 4 : 8);
        const std::array<std::string, 6> headings{"",          tr("Best times"), tr("3BV"),
                                                  tr("3BV/s"), tr("Efficiency"), tr("Date")};
        drawColumns(canvas, style, places.bestHeading, kBestTimeColumns, headings, {u(12.5), style.palette.muted});
        drawFigureWells(canvas, style, places.averages, averages, 3);
        chart(canvas, style, places.chart);
    };
    const int practice = tally.practice.games;
    return {.title = trLater("Statistics"),
            .columns = {items},
            .note = common::sentences({tally.best.empty() ? "" : tr("A best time or a record opens its replay."),
                                       practice > 0 ? trn("{n} practice game counts only as practice.",
                                                          "{n} practice games count only as practice.", practice)
                                                    : ""}),
            .panel = panel,
            .arrange = [](Rect room, const common::Scale& u) { return StatisticsLayout(room, u).items; }};
}

}  // namespace mines
