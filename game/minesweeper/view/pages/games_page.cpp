#include "game/minesweeper/view/pages/games_page.hpp"

#include <set>

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/minesweeper/view/pages/export_page.hpp"
#include "game/minesweeper/view/pages/filter_page.hpp"
#include "game/minesweeper/view/pages/table_row.hpp"

namespace mines {
namespace {

using engine::Rect;

struct GamesLayout {
    GamesLayout(Rect room, const common::Scale& u) {
        const int gap = u(6);
        Rect top = room.cutTop(u(40));
        items = common::gridOf(u.upright() ? top : top.cutLeft(u(300)), {2, 1}, gap);
        if (u.upright()) {
            room.cutTop(gap);
            top = room.cutTop(u(40));
        } else {
            top.cutLeft(gap);
        }
        items.push_back(top);
        room.cutTop(gap);
        for (const TableColumn& heading : columnsIn(room.cutTop(u(30)), u))
            items.push_back(heading.area.inset(u(1), 0));
        room.cutTop(u(4));
        list = room;
        rows = std::max(1, room.h / u(u.isForFingers() ? 40 : 32));
        common::append(items, common::gridOf(room, {1, rows}, u(2)));
    }

    Rect list;
    int rows;
    std::vector<Rect> items;
};

/// The latest first.
std::vector<int> yearsOf(const AllGames& games) {
    std::set<int, std::greater<>> years;
    const auto add = [&](const GameRecord& game) {
        years.insert(int{std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(game.date)).year()});
    };
    for (const auto& game : games.own) add(game.record);
    for (const auto& game : games.imported) add(game.record);
    return {years.begin(), years.end()};
}

}  // namespace

void watchOwnGame(const GameRecord& record, const ScreenContext& context) {
    const common::Path file = context.profile.replays().pathOf(record.id);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored))
        return context.profile.interrupt(
            tr("That replay is no longer kept. Those of the last 1,000 games are, with records and starred games."));
    try {
        context.navigation.watch({loadReplay(file).replay, exportNameOf(record), record});
    } catch (const std::runtime_error& error) {
        context.profile.interrupt(error.what());
    }
}

void GamesTable::watch(const GameRow& row) const {
    if (row.imported == nullptr) return watchOwnGame(*row.record, context_);
    try {
        context_.navigation.watch({.replay = context_.profile.loadImported(*row.imported),
                                   .name = exportNameOf(*row.record),
                                   .imported = *row.imported});
    } catch (const std::runtime_error& error) {
        context_.profile.interrupt(error.what());
    }
}

void GamesTable::open() {
    window_.moveTo(0);
    menu_.open([this] { return page(); });
    reload();
}

void GamesTable::reloadIfOpened() {
    if (games_ && menu_.isOpen()) reload();
}

void GamesTable::reload() {
    context_.profile.listGames([this](std::shared_ptr<const AllGames> games) {
        games_ = std::move(games);
        arrangeRows();
        menu_.refresh();
        context_.log(engine::concat("games: listed=", rows_.size()));
    });
}

void GamesTable::arrangeRows() {
    if (games_) rows_ = tableOf(*games_, filter_, order_);
}

void GamesTable::sortBy(GameColumn column) {
    order_ = column == order_.column ? GameOrder{column, !order_.descending} : GameOrder::by(column);
    window_.moveTo(0);
    arrangeRows();
}

void GamesTable::openFilter() {
    const auto set = [this](const GameFilter& filter) {
        filter_ = filter;
        window_.moveTo(0);
        arrangeRows();
    };
    const auto done = [this] {
        menu_.back();
        context_.shell.expectEcho();
    };
    menu_.open([this, set, done, years = games_ ? yearsOf(*games_) : std::vector<int>()] {
        return filterPage({filter_, years, rows_.size(), set, done});
    });
}

common::MenuPage GamesTable::page() {
    const common::Scale scale = context_.shell.style().scale;
    window_.fit(rows_.size(), GamesLayout(common::roomOnAPage(context_.shell.window()), scale).rows);
    const std::string filtered = summaryOf(filter_);
    std::vector items{
        common::buttonItem(filtered.empty() ? tr("Filter") : tr("Change the filter"), [this] { openFilter(); }),
        common::buttonItem(tr("Import"), browseToImport_), window_.pageItem()};
    for (const GameColumn column : columnsFor(scale))
        items.push_back(common::paintedItem(
            titleOf(column), [this, column] { sortBy(column); }, headingPainter(column, order_)));
    for (int index = window_.first(); index < window_.end(); ++index) {
        const GameRow row = rows_[index];
        items.push_back(common::paintedItem(
            common::facts({resultOf(*row.record), clockText(row.record->time)}), [this, row] { watch(row); },
            rowPainter(row)));
    }

    std::string emptiness;
    if (games_ && rows_.empty())
        emptiness = filtered.empty()
                        ? tr("Each game that you finish is listed here.\nImport brings in replays from other programs.")
                        : tr("No game passes the filter.");
    const auto panel = [emptiness](engine::Canvas& canvas, const common::Style& style, Rect room) {
        const GamesLayout places(room, style.scale);
        if (emptiness.empty()) return drawRuledLines(canvas, style, std::span(places.items).last(places.rows));
        drawPanel(canvas, style, places.list);
        drawParagraph(canvas, emptiness, places.list,
                      {style.scale(16), style.palette.muted, engine::Weight::Regular, engine::Align::Centre});
    };
    common::MenuPage page{
        .title = trLater("Games"),
        .columns = {items},
        .note = games_ ? common::facts({trn("{n} game", "{n} games", std::ssize(rows_)), filtered}) : tr("Reading…"),
        .panel = panel,
        .arrange = [scale, used = items.size()](Rect room, const common::Scale&) {
            std::vector<Rect> places = GamesLayout(room, scale).items;
            places.resize(used);
            return places;
        }};
    window_.addScrollingTo(page);
    return page;
}

}  // namespace mines
