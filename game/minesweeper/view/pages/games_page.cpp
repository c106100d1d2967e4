#include "game/minesweeper/view/pages/games_page.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/filter_page.hpp"
#include "game/minesweeper/view/pages/table_row.hpp"

namespace mines {
namespace {

using engine::Rect;

/// More than any screen shows.
constexpr int kRowsEachWay = 150;

std::span<const GameId> idsAround(std::span<const GameId> ids, int index) {
    const auto within = [&](int at) { return std::clamp<std::ptrdiff_t>(at, 0, std::ssize(ids)); };
    const std::ptrdiff_t first = within(static_cast<int>(within(index)) - kRowsEachWay);
    return {ids.begin() + first, ids.begin() + within(index + kRowsEachWay)};
}

}  // namespace

GamesPage::GamesPage(Librarian& library, const Importer& importer, common::Shell& shell, Navigation& navigation)
    : library_(library), importer_(importer), shell_(shell), navigation_(navigation) {}

void GamesPage::listAnew() {
    reading_ = {};
    rowsAround_ = list_.first();
    listing_ = library_.ask([filter = filter_, order = order_, index = rowsAround_](Database& database) {
        Listing listing{listGames(database, filter, order)};
        listing.games = findGames(database, idsAround(listing.ids, index));
        return listing;
    });
    counting_ = library_.ask([filter = filter_](Database& database) { return countHiddenGames(database, filter); });
}

void GamesPage::askForRows() {
    if (!isUpToDate() || reading_.isPending() || std::abs(list_.first() - rowsAround_) < kRowsEachWay / 2) return;
    rowsAround_ = list_.first();
    const auto wanted = idsAround(ids_, rowsAround_);
    reading_ = library_.ask(
        [ids = std::vector(wanted.begin(), wanted.end())](Database& database) { return findGames(database, ids); });
    library_.waitBriefly();
    takeAnswers();
}

void GamesPage::takeRows(std::vector<ListedGame> games) {
    rows_.clear();
    for (ListedGame& game : games) rows_.emplace(game.record.id, std::move(game));
}

void GamesPage::takeAnswers() {
    if (std::exchange(wasImporting_, importer_.isBusy()) && !importer_.isBusy()) listAnew();
    counting_.takeInto(hidden_);
    if (auto games = reading_.take()) takeRows(std::move(*games));
    auto listing = listing_.take();
    if (!listing) return;
    hasListed_ = true;
    ids_ = std::move(listing->ids);
    takeRows(std::move(listing->games));
    shell_.log()(engine::concat("games: listed=", ids_.size()));
}

std::string GamesPage::summary() const {
    return common::facts({summaryOf(filter_), hidden_ > 0 ? trn("{n} lost on the first click is hidden",
                                                                "{n} lost on the first click are hidden", hidden_)
                                                          : ""});
}

void GamesPage::setFilter(const GameFilter& filter) {
    filter_ = filter;
    scrollToTop();
    listAnew();
}

void GamesPage::sortBy(GameColumn column) {
    order_ = column == order_.column ? GameOrder{column, !order_.descending} : GameOrder::by(column);
    setFilter(filter_);
}

common::MenuItem GamesPage::itemFor(GameId id) {
    const auto row = rows_.find(id);
    if (row == rows_.end())
        return common::paintedItem("…", nullptr, [](engine::Canvas&, const common::Style&, Rect) {});
    const GameRecord& game = row->second.record;
    return common::paintedItem(
        common::facts({resultOf(game), clockText(game.time)}), [this, id] { navigation_.watch(id); },
        rowPainter(row->second));
}

void GamesPage::layOut(common::PageLayout& page) {
    takeAnswers();
    const common::Scale& u = page.u;
    const int gap = u(6);
    const bool isFiltered = filter_ != GameFilter{};
    Rect room = page.begin(
        trLater("Replays"),
        hasListed_ ? common::facts({trn("{n} game", "{n} games", std::ssize(ids_)), summary()}) : tr("Reading…"));
    Rect top = room.cutTop(u(40));
    page.addGrid(u.upright() ? top : top.cutLeft(u(400)), {3, 1}, gap,
                 {common::buttonItem(isFiltered ? tr("Change the filter") : tr("Filter"),
                                     [this] { shell_.menu().open<FilterPage>(*this, library_, shell_.menu()); }),
                  common::buttonItem(tr("Import"), [this] { navigation_.show(PageName::FilesToImport); }),
                  common::buttonItem(tr("Manage"), [this] { navigation_.show(PageName::Keeping); })});
    const Rect pager = u.upright() ? room.cutTop(gap + u(40)).cutBottom(u(40)) : top.cutRight(top.w - gap);
    room.cutTop(gap);
    const Rect headings = room.cutTop(u(30));
    room.cutTop(u(4));
    list_.fit(ids_.size(), room.h / u(u.isForFingers() ? 40 : 32));
    askForRows();
    page.add(pager, list_.pageItem());
    for (const TableColumn& heading : columnsIn(headings, u)) {
        const auto sort = [this, column = heading.column] { sortBy(column); };
        page.add(heading.area.inset(u(1), 0),
                 common::paintedItem(titleOf(heading.column), sort, headingPainter(heading.column, order_)));
    }

    if (!hasListed_ || !ids_.empty())
        return page.addList(list_, room, u(2), [this](int index) { return itemFor(ids_[index]); });
    page.panel(room);
    page.paragraph(room,
                   !isFiltered && hidden_ == 0
                       ? tr("Each game that you finish is listed here.\nImport brings in replays from other programs.")
                       : tr("No game passes the filter."),
                   {u(16), page.palette.muted, engine::Weight::Regular, engine::Align::Centre});
}

}  // namespace mines
