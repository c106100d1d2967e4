#include "game/minesweeper/view/pages/overview_page.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"
#include "game/minesweeper/view/pages/statistics_page.hpp"
#include "game/minesweeper/view/pages/text_columns.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::Rect;

constexpr std::array kOverviewColumns{44, 12, 13, 15, 16};

std::vector<Figure> grandTotalsOf(const Tallies& tallies, const DailyResults& dailies) {
    const Score all = totalOf(tallies);
    engine::Millis played{};
    for (const auto& [category, tally] : tallies) played += tally.played;
    const auto won =
        std::ranges::count_if(dailies, [](const auto& day) { return day.second.ending == DailyResult::Ending::Won; });
    return {{tr("Games"), concat(all.games)},
            {tr("Wins"), concat(all.wins)},
            {tr("Win rate"), all.winRate() ? percentText(*all.winRate()) : "–"},
            {tr("Time played"), clockText(played, Precision::Seconds)},
            {tr("Daily stars"), concat(won)},
            {tr("Most days in a row"), concat(runOf(dailies, today()).longest)}};
}

}  // namespace

common::MenuItem OverviewPage::itemFor(const Category& category, const common::PageLayout& page) const {
    const Tally& tally = tallies_.at(category);
    const Score score = tally.withPractice();
    const engine::TextStyle text{page.u(14), page.palette.text};
    const auto figures = columnsPainter(
        kOverviewColumns,
        {"", concat(score.games), score.winRate() ? percentText(*score.winRate()) : "–",
         tally.best.empty() ? "–" : clockText(tally.best[0].time), clockText(tally.played, Precision::Seconds)},
        text);
    const std::string title = titleOfCategory(category);
    const auto paint = [=](engine::Canvas& canvas, const common::Style& style, Rect area) {
        figures(canvas, style, area);
        drawParagraph(canvas, title, area.cutLeft(area.w * kOverviewColumns[0] / 100).inset(style.scale(10), 0), text);
    };
    return common::paintedItem(
        title, [this, category] { show_(category); }, paint);
}

OverviewPage::OverviewPage(Librarian& library, Scope scope, engine::Callback<void(const Category&)> show)
    : scope_(scope),
      show_(std::move(show)),
      loadingTallies_(library.loadStatistics(scope)),
      loadingDailies_(library.loadDailies()) {}

void OverviewPage::layOut(common::PageLayout& page) {
    loadingTallies_.takeInto(tallies_);
    loadingDailies_.takeInto(dailies_);
    std::multimap<int, Category, std::greater<>> byGames;
    for (const auto& [category, tally] : tallies_) byGames.emplace(tally.withPractice().games, category);

    const common::Scale& u = page.u;
    Rect room = page.begin(trLater("All levels"), common::facts({titleOf(scope_), tr("With practice")}));
    page.paint(room.cutTop(u(u.upright() ? 146 : 70)),
               wellsPainter(grandTotalsOf(tallies_, dailies_), u.upright() ? 3 : 6));
    page.paint(room.cutTop(u(30)),
               columnsPainter(kOverviewColumns,
                              {tr("Level and rules"), tr("Games"), tr("Win rate"), tr("Best time"), tr("Played")},
                              {u(12.5), page.palette.muted}));
    const Rect foot = room.cutBottom(u(40));
    room.cutBottom(u(6));
    list_.fit(byGames.size(), room.h / u(38));
    page.add(foot, list_.pageItem());
    if (byGames.empty() && !loadingTallies_.isPending())
        page.line(room, tr("No finished games yet."),
                  {u(15), page.palette.muted, engine::Weight::Regular, engine::Align::Centre});
    page.addList(list_, room, u(3),
                 [&](int index) { return itemFor(std::next(byGames.begin(), index)->second, page); });
}

}  // namespace mines
