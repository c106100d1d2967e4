#include "game/minesweeper/view/pages/statistics_page.hpp"

#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"
#include "game/minesweeper/view/pages/overview_page.hpp"
#include "game/minesweeper/view/pages/text_columns.hpp"
#include "game/minesweeper/view/pages/wins_chart.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::Rect;

constexpr std::array kBestTimeColumns{7, 21, 12, 15, 20, 25};

std::vector<Figure> totalsOf(const Tally& tally) {
    const auto rate = [](Score score) { return score.winRate() ? percentText(*score.winRate()) : "–"; };
    return {{tr("Games"), concat(tally.ranked.games)},
            {tr("Wins"), concat(tally.ranked.wins)},
            {tr("Left or helped"), concat(tally.ranked.givenUp)},
            {tr("Win rate"), rate(tally.ranked)},
            {tr("Last {count}", {{"count", Tally::kFormGames}}), rate(tally.form())},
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

}  // namespace

std::string titleOfCategory(const Category& category) {
    return common::facts({titleOf(category.board, category.someSetup().rules),
                          category.obviousMines == ObviousMines::Flagged ? tr("Auto-flags") : ""});
}

std::string titleOf(Scope scope) {
    switch (scope) {
        case Scope::Here: return tr("Played here");
        case Scope::Imported: return tr("Imported");
        case Scope::Together: break;
    }
    return tr("Here and imported");
}

void StatisticsPage::takeAnswers() {
    const bool isOtherScope = loading_.takeInto(tallies_) && std::exchange(scopeChanged_, false);
    if (!loading_.isPending() && looking_.takeInto(hasImported_) && hasImported_ && totalOf(tallies_).games == 0)
        choose(Scope::Imported);
    if (!isOtherScope || tallies_.empty() || tallies_.contains(shown_)) return;
    shown_ = std::ranges::max_element(tallies_, {}, [](const auto& entry) {
                 return entry.second.withPractice().games;
             })->first;
}

void StatisticsPage::choose(Scope scope) {
    scope_ = scope;
    scopeChanged_ = true;
    loading_ = library_.loadStatistics(scope);
}

common::MenuItem StatisticsPage::scopeItem() {
    const auto title = [](const Scope& scope) { return titleOf(scope); };
    return {tr("Games"), "",
            common::choiceAmong<Scope>({Scope::Here, Scope::Imported, Scope::Together}, scope_, title,
                                       [this](const Scope& scope) { choose(scope); })};
}

common::MenuItem StatisticsPage::bestTimeItem(const common::PageLayout& page, const Tally& tally, std::size_t rank) {
    const int size = page.u(13.5);
    if (rank >= tally.best.size())
        return common::paintedItem(
            "–", nullptr, columnsPainter(kBestTimeColumns, {concat(rank + 1), "–"}, {size, page.palette.muted}));
    const GameRecord& game = tally.best[rank];
    const auto figures = columnsPainter(kBestTimeColumns,
                                        {concat(rank + 1), clockText(game.time), concat(game.threeBv.total),
                                         speedText(game.speed()), percentText(game.efficiency()), dayOf(game)},
                                        {size, rank == 0 ? page.palette.good : page.palette.text});
    return common::paintedItem(
        clockText(game.time), [this, game] { navigation_.watch(game.id); }, figures);
}

common::MenuItem StatisticsPage::recordItem(const std::string& name, const std::optional<GameRecord>& game,
                                            std::string (*valueOf)(const GameRecord&)) {
    const engine::Callback<void()> watch = [this, game] { navigation_.watch(game->id); };
    const auto paint = [figure = Figure{name, game ? valueOf(*game) : "–"}](engine::Canvas& canvas,
                                                                            const common::Style& style, Rect area) {
        drawFigureStrip(canvas, style, area.inset(style.scale(4), style.scale(6)), {&figure, 1});
    };
    return common::paintedItem(name, game ? watch : nullptr, paint);
}

void StatisticsPage::addControls(common::PageLayout& page, Rect& room, const Tally& tally) {
    const common::Scale& u = page.u;
    common::ChoiceControl choice{{},
                                 static_cast<int>(std::distance(tallies_.begin(), tallies_.find(shown_))),
                                 [this](int index) { shown_ = std::next(tallies_.begin(), index)->first; }};
    for (const auto& entry : tallies_) choice.names.push_back(titleOfCategory(entry.first));
    Rect row = room.cutTop(u(42));
    page.add(u.upright() ? row : row.cutLeft(row.w * 9 / 25), {"", "", choice});
    if (u.upright()) {
        row = room.cutTop(u(48)).cutBottom(u(42));
    } else {
        row.cutLeft(u(6));
    }

    const auto show = [this](const Category& category) {
        shown_ = category;
        menu_.back();
    };
    const auto changing = [this](auto change) {
        return [this, change] {
            library_.change(
                [change, category = shown_, scope = scope_](Database& database) { change(database, category, scope); });
            loading_ = library_.loadStatistics(scope_);
        };
    };
    page.addGrid(
        row, {4, 1}, u(6),
        {common::mainItem(tr("Replays"), [this] { navigation_.show(PageName::Games); }),
         common::buttonItem(tr("All levels"), [this, show] { menu_.open<OverviewPage>(library_, scope_, show); }),
         common::buttonItem(tr("Clear best times"), changing(clearBestTimes), !tally.best.empty()),
         common::buttonItem(tr("Undo clearing"), changing(restoreBestTimes), tally.hasCleared)});
}

StatisticsPage::StatisticsPage(const Category& shown, Librarian& library, common::Menu& menu, Navigation& navigation)
    : library_(library),
      menu_(menu),
      navigation_(navigation),
      shown_(shown),
      loading_(library.loadStatistics()),
      looking_(library.ask(hasImportedGamesOfMine)) {}

void StatisticsPage::layOut(common::PageLayout& page) {
    takeAnswers();
    const Tally& tally = tallies_[shown_];
    const common::Scale& u = page.u;
    const int gap = u(6);
    const int practice = tally.practice.games;
    Rect room = page.begin(
        trLater("Your games"),
        common::sentences({tally.best.empty() ? "" : tr("Click a best time or a record to watch it."),
                           practice > 0
                               ? trn("{n} practice game isn't counted.", "{n} practice games aren't counted.", practice)
                               : ""}));
    addControls(page, room, tally);
    room.cutTop(gap);
    page.paint(room.cutTop(u(u.upright() ? 106 : 50)), wellsPainter(totalsOf(tally), u.upright() ? 5 : 9));
    room.cutTop(gap);

    Rect best = u.upright() ? room.cutTop(room.h * 12 / 25) : room.cutLeft(room.w * 13 / 25);
    room = u.upright() ? room.cutBottom(room.h - gap) : room.cutRight(room.w - gap);
    page.paint(
        best.cutTop(u(22)),
        columnsPainter(kBestTimeColumns, {"", tr("Best times"), tr("3BV"), tr("3BV/s"), tr("Efficiency"), tr("Date")},
                       {u(12.5), page.palette.muted}));
    std::size_t rank = 0;
    for (const Rect place : common::gridOf(best, {1, Tally::kBestTimes}, u(2)))
        page.add(place, bestTimeItem(page, tally, rank++));

    if (hasImported_) page.add(room.cutBottom(u(46)).cutBottom(u(40)), scopeItem());
    const Records& records = tally.records;
    page.addGrid(
        room.cutTop(u(52)), {3, 1}, gap,
        {recordItem(tr("Best 3BV/s"), records.speed, [](const GameRecord& game) { return speedText(game.speed()); }),
         recordItem(tr("Best efficiency"), records.efficiency,
                    [](const GameRecord& game) { return percentText(game.efficiency()); }),
         recordItem(tr("Best without flags"), records.noFlags,
                    [](const GameRecord& game) { return durationText(game.time); })});
    room.cutTop(gap);
    page.paint(room.cutTop(u(48)), wellsPainter(averagesOf(tally), 3));
    room.cutTop(gap);
    page.paint(room, winsChartOf(tally));
}

}  // namespace mines
