#include "game/minesweeper/view/pages/overview_page.hpp"

#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/view/figure_wells.hpp"
#include "game/minesweeper/view/pages/statistics_page.hpp"
#include "game/minesweeper/view/pages/text_columns.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::Rect;

constexpr std::array kOverviewColumns{44, 12, 13, 15, 16};

struct OverviewLayout {
    OverviewLayout(Rect room, const common::Scale& u) {
        totals = room.cutTop(u(u.upright() ? 146 : 70));
        heading = room.cutTop(u(30));
        items = {room.cutBottom(u(40))};
        room.cutBottom(u(6));
        rows = std::max(1, room.h / u(38));
        common::append(items, common::gridOf(room, {1, rows}, u(3)));
    }

    Rect totals;
    Rect heading;
    int rows;
    std::vector<Rect> items;
};

Score withPractice(const Tally& tally) {
    return {tally.ranked.games + tally.practice.games, tally.ranked.wins + tally.practice.wins};
}

std::vector<Figure> grandTotalsOf(const Tallies& tallies, const DailyResults& dailies) {
    Score all;
    engine::Millis played{};
    for (const auto& [category, tally] : tallies) {
        all.games += withPractice(tally).games;
        all.wins += withPractice(tally).wins;
        played += tally.played;
    }
    const auto won =
        std::ranges::count_if(dailies, [](const auto& day) { return day.second.ending == DailyResult::Ending::Won; });
    return {{tr("Games"), concat(all.games)},
            {tr("Wins"), concat(all.wins)},
            {tr("Win rate"), all.winRate() ? percentText(*all.winRate()) : "–"},
            {tr("Time played"), clockText(played, Precision::Seconds)},
            {tr("Daily boards won"), concat(won)},
            {tr("Longest run"), concat(runOf(dailies, today()).longest)}};
}

common::MenuItem categoryItem(const Category& category, const Tally& tally,
                              const std::function<void(const Category&)>& show) {
    const Score score = withPractice(tally);
    const std::array<std::string, 4> cells{concat(score.games), score.winRate() ? percentText(*score.winRate()) : "–",
                                           tally.best.empty() ? "–" : clockText(tally.best[0].time),
                                           clockText(tally.played, Precision::Seconds)};
    const auto paint = [cells, title = titleOfCategory(category)](engine::Canvas& canvas, const common::Style& style,
                                                                  Rect area) {
        const engine::TextStyle text{style.scale(14), style.palette.text};
        drawColumns(canvas, style, area, kOverviewColumns,
                    std::array<std::string, 5>{"", cells[0], cells[1], cells[2], cells[3]}, text);
        drawParagraph(canvas, title, area.cutLeft(area.w * kOverviewColumns[0] / 100).inset(style.scale(10), 0), text);
    };
    return common::paintedItem(
        titleOfCategory(category), [show, category] { show(category); }, paint);
}

}  // namespace

common::MenuPage overviewPage(const Tallies& tallies, const DailyResults& dailies, ListWindow& window,
                              const common::Shell& shell, const std::function<void(const Category&)>& show) {
    std::multimap<int, Category, std::greater<>> byGames;
    for (const auto& [category, tally] : tallies) byGames.emplace(withPractice(tally).games, category);
    window.fit(byGames.size(), OverviewLayout(common::roomOnAPage(shell.window()), shell.style().scale).rows);
    std::vector items{window.pageItem()};
    for (int index = window.first(); index < window.end(); ++index) {
        const Category& category = std::next(byGames.begin(), index)->second;
        items.push_back(categoryItem(category, tallies.at(category), show));
    }
    const auto panel = [totals = grandTotalsOf(tallies, dailies)](engine::Canvas& canvas, const common::Style& style,
                                                                  Rect room) {
        const common::Scale u = style.scale;
        const OverviewLayout places(room, u);
        drawFigureWells(canvas, style, places.totals, totals, u.upright() ? 3 : 6);
        const std::array headings{tr("Level and rules"), tr("Games"), tr("Win rate"), tr("Best time"), tr("Played")};
        drawColumns(canvas, style, places.heading, kOverviewColumns, headings, {u(12.5), style.palette.muted});
        drawRuledLines(canvas, style, std::span(places.items).last(places.rows));
    };
    common::MenuPage page{.title = trLater("Overview"),
                          .columns = {items},
                          .note = tr("With practice, and without imported games."),
                          .panel = panel,
                          .arrange = [used = items.size()](Rect room, const common::Scale& u) {
                              std::vector<Rect> places = OverviewLayout(room, u).items;
                              places.resize(used);
                              return places;
                          }};
    window.addScrollingTo(page);
    return page;
}

}  // namespace mines
