#include "game/minesweeper/view/pages/keeping_page.hpp"

#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {

using engine::Rect;

void KeepingPage::onShown() {
    counting_ = library_.ask(gamesLastRemoved);
}

void KeepingPage::change(engine::Callback<void(Database&)> work) {
    library_.change(std::move(work));
    table_.listAnew();
    onShown();
}

common::MenuItem KeepingPage::formatItem() {
    const auto title = [](const ReplayFormat& format) { return engine::concat('.', nameOf(kFormatNames, format)); };
    return {tr("Format"), "",
            common::choiceAmong<ReplayFormat>({ReplayFormat::Own, ReplayFormat::Evf, ReplayFormat::Rawvf}, format_,
                                              title, [this](const ReplayFormat& format) { format_ = format; })};
}

void KeepingPage::layOut(common::PageLayout& page) {
    table_.takeAnswers();
    counting_.takeInto(lastRemoved_);
    const auto exportGames = [this] {
        navigation_.chooseFolder(
            [this](const common::Path& folder) { exporter_.exportGames(table_.ids(), folder, format_); });
    };
    const auto backUp = [this] {
        navigation_.chooseFolder([this](const common::Path& folder) { exporter_.backUp(folder); });
    };
    const auto remove = [this] {
        change([ids = table_.ids()](Database& database) { removeGames(database, ids, dateNow()); });
    };

    const common::Scale& u = page.u;
    const long long games = std::ssize(table_.ids());
    const bool isIdle = !exporter_.isBusy() && table_.isUpToDate() && !counting_.isPending();
    Rect room = page.begin(trLater("Manage"), table_.summary());
    const auto addPart = [&](const std::string& words, std::vector<common::MenuItem> items) {
        page.paragraph(room.cutTop(u(u.upright() ? 50 : 42)), words, {u(14), page.palette.muted});
        const int rows = u.upright() ? 2 : 1;
        page.addGrid(room.cutTop(u(52 * rows - 6)), {2 / rows, rows}, u(6), std::move(items));
        room.cutTop(u(8));
    };
    addPart(tr("A backup is one file with all your games, stars, drills and puzzles. Import it on another machine."),
            {common::buttonItem(tr("Make a backup"), backUp, !exporter_.isBusy())});
    addPart(tr("An export is a replay file for each game that the table shows."),
            {common::buttonItem(trn("Export {n} game", "Export {n} games", games), exportGames, isIdle && games > 0),
             formatItem()});
    addPart(tr("Removed games leave your statistics. You can bring them back for {days} days.",
               {{"days", kRemovedGamesStay.count()}}),
            {common::buttonItem(trn("Remove {n} game", "Remove {n} games", games), remove, isIdle && games > 0),
             common::buttonItem(
                 lastRemoved_ > 0 ? trn("Bring back {n} game", "Bring back {n} games", lastRemoved_)
                                  : tr("Nothing to bring back"),
                 [this] { change(undoRemoval); }, isIdle && lastRemoved_ > 0)});
    if (exporter_.canStop())
        page.add(room.cutRight(u(110)).centred({u(110), u(46)}),
                 common::buttonItem(tr("Stop"), [this] { exporter_.stop(); }));
    page.paragraph(room, exporter_.status(),
                   {u(15), page.palette.text, engine::Weight::Regular, engine::Align::Centre});
}

}  // namespace mines
