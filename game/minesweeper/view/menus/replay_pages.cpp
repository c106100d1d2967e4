#include "game/minesweeper/view/menus/replay_pages.hpp"

#include "engine/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::Rect;

constexpr int kExportWordsHeight = 84;
constexpr int kGamesOnAPage = 12;
constexpr std::size_t kControlsOfGames = 3;

std::vector<Rect> arrangeExport(Rect room, const common::Scale& u) {
    room.cutBottom(u(kExportWordsHeight));
    const Rect button = room.cutBottom(u(46));
    room.cutBottom(u(10));
    auto areas = common::gridOf(room, u.upright() ? engine::Size{1, 3} : engine::Size{3, 1}, u(8));
    areas.push_back(button);
    return areas;
}

/// The controls, and then a place for each game of a full page.
std::vector<Rect> arrangeGames(Rect room, const common::Scale& u) {
    const int gap = u(6);
    Rect row = room.cutTop(u(42));
    std::vector areas{u.upright() ? row : row.cutLeft((row.w - gap) / 2)};
    if (u.upright()) {
        room.cutTop(gap);
        row = room.cutTop(u(42));
    } else {
        row.cutLeft(gap);
    }
    common::append(areas, common::gridOf(row, {2, 1}, gap));
    room.cutTop(u(10));
    common::append(
        areas,
        common::gridOf(room, u.upright() ? engine::Size{1, kGamesOnAPage} : engine::Size{2, kGamesOnAPage / 2}, gap));
    return areas;
}

}  // namespace

std::string exportNameOf(const GameRecord& record) {
    return concat(dayOf(record), '-', notationOf(record.setup.board), '-', nameOf(kOutcomeNames, record.outcome), '-',
                  engine::fixed(record.seconds(), 2));
}

void ExportPage::write(ReplayFormat format) {
    try {
        const std::string contents = exported(opened_->replay, format);
        common::makeFolder(folder_);
        for (int copy = 1;; ++copy) {
            const common::Path file =
                folder_ / concat(opened_->name, copy > 1 ? concat('-', copy) : "", '.', nameOf(kFormatNames, format));
            if (!common::createFile(file, contents)) continue;
            outcome_ =
                tr("Saved as {file}\nin {folder}", {{"file", file.filename().string()}, {"folder", folder_.string()}});
            return;
        }
    } catch (const std::exception& error) {
        outcome_ = tr("Nothing was saved: {cause}", {{"cause", error.what()}});
    }
}

common::MenuPage ExportPage::operator()() {
    const auto card = [this](ReplayFormat format, const char* label, const std::string& detail, const char* diagram) {
        return common::MenuItem{label, detail,
                                common::RadioControl{format == format_, [this, format] { format_ = format; }},
                                common::ItemShape::Card, painterOf(*theme_, {diagram, 40, true})};
    };
    const std::string words =
        outcome_.empty() ? tr("The file goes to {folder}", {{"folder", folder_.string()}}) : outcome_;
    return {.title = trLater("Export"),
            .columns = {{card(ReplayFormat::Evf, "EVF", tr("The game, for other players' viewers."), "01F#/012#/001#"),
                         card(ReplayFormat::Rawvf, "RAWVF", tr("The game, as text."), "01*1/0111/0000"),
                         card(ReplayFormat::Mbf, "MBF", tr("Only the board, to be played."), "####/####/####"),
                         {tr("Export"), "", common::ActionControl{[this] { write(format_); }},
                          common::ItemShape::MainButton}}},
            .note = tr("Ranking sites don't accept these files."),
            .panel =
                [words](engine::Canvas& canvas, const common::Style& style, Rect room) {
                    drawParagraph(
                        canvas, words, room.cutBottom(style.scale(kExportWordsHeight)),
                        {style.scale(15), style.palette.text, engine::Weight::Regular, engine::Align::Centre});
                },
            .arrange = arrangeExport};
}

void ReplayList::setBest(std::vector<GameRecord> best) {
    lists_[Best] = std::move(best);
    page_ = 1;
    problem_.clear();
}

void ReplayList::setOthers(std::vector<GameRecord> latest, std::vector<GameRecord> starred) {
    lists_[Latest] = std::move(latest);
    lists_[Starred] = std::move(starred);
}

void ReplayList::watch(const GameRecord& record) {
    try {
        problem_.clear();
        watch_({loadReplay(shelf_.pathOf(record.id)).replay, exportNameOf(record), record});
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
    }
}

common::MenuItem ReplayList::itemOf(const GameRecord& record) {
    const auto open = [this, record] { watch(record); };
    const auto& starred = lists_[Starred];
    const bool hasStar =
        std::any_of(starred.begin(), starred.end(), [&](const GameRecord& r) { return r.id == record.id; });
    const common::Placeholder time{"time", clockText(record.time)};
    const std::string outcome =
        record.outcome == Outcome::Won ? tr("Won in {time}", {time}) : tr("Lost after {time}", {time});
    const auto mark = [won = record.outcome == Outcome::Won](engine::Canvas& canvas, const common::Style& style,
                                                             Rect area) {
        drawIcon(canvas, style, won ? common::Icon::Tick : common::Icon::Cross, area,
                 won ? style.palette.good : style.palette.bad);
    };
    return {common::facts({outcome, record.practice ? tr("practice") : "", hasStar ? tr("starred") : ""}),
            common::facts({dayOf(record), titleOf(record.setup.board, record.setup.rules)}),
            common::ActionControl{open}, common::ItemShape::Row, mark};
}

common::MenuPage ReplayList::page(const std::function<void()>& play) {
    const std::span<const GameRecord> games = lists_[list_];
    const int count = static_cast<int>(games.size());
    const int pages = std::max(1, (count + kGamesOnAPage - 1) / kGamesOnAPage);
    page_ = std::min(page_, pages);
    const int first = (page_ - 1) * kGamesOnAPage;
    const auto shown = games.subspan(first, std::min(kGamesOnAPage, count - first));

    const auto choose = [this](int list) {
        list_ = list;
        page_ = 1;
        problem_.clear();
    };
    common::ChoiceControl leaves{{}, page_ - 1, [this](int index) { page_ = index + 1; }};
    for (int number = 1; number <= pages; ++number)
        leaves.names.push_back(tr("{page} of {pages}", {{"page", number}, {"pages", pages}}));
    common::MenuItem main{tr("Play a game"), "", common::ActionControl{play}, common::ItemShape::MainButton};
    if (!shown.empty())
        main = {tr("Watch the top one"), "", common::ActionControl{[this, record = shown[0]] { watch(record); }},
                common::ItemShape::MainButton};

    std::vector<common::MenuItem> items{
        {"", "", common::ChoiceControl{{tr("Latest games"), tr("Best times"), tr("Starred")}, list_, choose}},
        main,
        pages > 1 ? common::MenuItem{"", "", leaves}
                  : common::MenuItem{leaves.names[0], "", common::ActionControl{}, common::ItemShape::Button}};
    for (const GameRecord& record : shown) items.push_back(itemOf(record));
    const auto emptyPlaces = [used = items.size()](engine::Canvas& canvas, const common::Style& style, Rect room) {
        const std::vector<Rect> places = arrangeGames(room, style.scale);
        for (const Rect place : std::span(places).subspan(used))
            canvas.outline(place, style.scale(8), style.scale(1), style.palette.muted.faded(0.2F));
        if (used > kControlsOfGames) return;
        drawText(canvas, tr("Each game that you finish is kept here."), places[used].inset(style.scale(12), 0),
                 {style.scale(15), style.palette.muted});
    };
    const std::string summary = count == 0 ? tr("There are none yet.") : trn("{n} game", "{n} games", count);
    return {.title = trLater("Games"),
            .columns = {items},
            .note = problem_.empty() ? summary : problem_,
            .panel = emptyPlaces,
            .arrange = [used = items.size()](Rect room, const common::Scale& u) {
                std::vector<Rect> places = arrangeGames(room, u);
                places.resize(used);
                return places;
            }};
}

}  // namespace mines
