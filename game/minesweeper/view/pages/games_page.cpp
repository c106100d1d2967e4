#include "game/minesweeper/view/pages/games_page.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/filter_page.hpp"
#include "game/minesweeper/view/pages/table_row.hpp"

namespace mines {

using engine::Rect;

std::vector<int> GamesPage::years() const {
    if (!games_) return {};
    std::set<int, std::greater<>> years;
    const auto add = [&](const GameRecord& game) {
        years.insert(int{std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(game.date)).year()});
    };
    for (const auto& game : games_->own) add(game.record);
    for (const auto& game : games_->imported) add(game.record);
    return {years.begin(), years.end()};
}

void GamesPage::takeNewGames() {
    if (std::exchange(wasImporting_, importer_.isBusy()) && !importer_.isBusy()) onShown();
    if (!loading_.takeInto(games_)) return;
    rows_ = tableOf(*games_, filter_, order_);
    shell_.log()(engine::concat("games: listed=", rows_.size()));
}

void GamesPage::setFilter(const GameFilter& filter) {
    filter_ = filter;
    scrollToTop();
    if (games_) rows_ = tableOf(*games_, filter_, order_);
}

void GamesPage::sortBy(GameColumn column) {
    order_ = column == order_.column ? GameOrder{column, !order_.descending} : GameOrder::by(column);
    setFilter(filter_);
}

common::MenuItem GamesPage::itemFor(const GameRow& row) {
    const auto watch = [this, row] { navigation_.watch(row); };
    return common::paintedItem(common::facts({resultOf(*row.record), clockText(row.record->time)}), watch,
                               rowPainter(row));
}

void GamesPage::layOut(common::PageLayout& page) {
    takeNewGames();
    const common::Scale& u = page.u;
    const int gap = u(6);
    const std::string filtered = summaryOf(filter_);
    Rect room = page.begin(trLater("Games"),
                           games_ ? common::facts({trn("{n} game", "{n} games", count()), filtered}) : tr("Reading…"));
    Rect top = room.cutTop(u(40));
    page.addGrid(u.upright() ? top : top.cutLeft(u(300)), {2, 1}, gap,
                 {common::buttonItem(filtered.empty() ? tr("Filter") : tr("Change the filter"),
                                     [this] { shell_.menu().open<FilterPage>(*this, shell_.menu()); }),
                  common::buttonItem(tr("Import"), [this] { navigation_.show(PageName::FilesToImport); })});
    const Rect pager = u.upright() ? room.cutTop(gap + u(40)).cutBottom(u(40)) : top.cutRight(top.w - gap);
    room.cutTop(gap);
    const Rect headings = room.cutTop(u(30));
    room.cutTop(u(4));
    list_.fit(rows_.size(), room.h / u(u.isForFingers() ? 40 : 32));
    page.add(pager, list_.pageItem());
    for (const TableColumn& heading : columnsIn(headings, u)) {
        const auto sort = [this, column = heading.column] { sortBy(column); };
        page.add(heading.area.inset(u(1), 0),
                 common::paintedItem(titleOf(heading.column), sort, headingPainter(heading.column, order_)));
    }

    if (!games_ || !rows_.empty())
        return page.addList(list_, room, u(2), [this](int index) { return itemFor(rows_[index]); });
    page.panel(room);
    page.paragraph(room,
                   filtered.empty()
                       ? tr("Each game that you finish is listed here.\nImport brings in replays from other programs.")
                       : tr("No game passes the filter."),
                   {u(16), page.palette.muted, engine::Weight::Regular, engine::Align::Centre});
}

}  // namespace mines
