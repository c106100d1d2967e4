#include "game/minesweeper/view/pages/front_page.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/pages/daily_page.hpp"

namespace mines {
namespace {

using engine::Rect;

void addHeading(common::PageLayout& page, Rect area, std::string title, std::initializer_list<std::string> lines) {
    page.line(area.cutTop(page.u(28)), std::move(title), {page.u(22), page.palette.text, engine::Weight::Bold});
    for (const std::string& line : lines) page.line(area.cutTop(page.u(19)), line, {page.u(13.5), page.palette.muted});
}

/// In one row, or on an upright screen in two, with `above` of them in the first.
void addButtons(common::PageLayout& page, Rect area, int gap, int above, const std::vector<common::MenuItem>& items) {
    const int count = static_cast<int>(items.size());
    if (!page.u.upright()) return page.addGrid(area, {count, 1}, gap, items);
    const auto rows = common::gridOf(area, {1, 2}, page.u(8));
    page.addGrid(rows[0], {above, 1}, page.u(8), {items.begin(), items.begin() + above});
    page.addGrid(rows[1], {count - above, 1}, page.u(8), {items.begin() + above, items.end()});
}

void drawListPicture(engine::Canvas& canvas, const common::Style& style, Rect area) {
    const auto& [palette, u] = style;
    constexpr std::array kLengths{90, 50, 74};
    const auto rows = common::gridOf(area.centred({area.w, std::min(area.h, u(84))}), {1, 3}, 0);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Rect row = rows[index];
        const bool won = index != 1;
        drawIcon(canvas, style, won ? common::Icon::Tick : common::Icon::Cross, row.cutLeft(u(24)),
                 won ? palette.good : palette.bad);
        row = row.inset(u(6), 0);
        canvas.fillRounded(row.centred({row.w, u(8)}).cutLeft(row.w * kLengths[index] / 100), u(4),
                           palette.muted.faded(0.4F));
    }
}

void drawChartPicture(engine::Canvas& canvas, const common::Style& style, Rect area) {
    const auto& [palette, u] = style;
    constexpr std::array kHeights{100, 82, 90, 66, 72, 52, 58, 40, 32};
    const auto bars =
        common::gridOf(area.centred({area.w, std::min(area.h - u(6), u(84))}), {kHeights.size(), 1}, u(5));
    for (std::size_t index = 0; index < bars.size(); ++index) {
        Rect bar = bars[index];
        canvas.fillRounded(bar.cutBottom(bar.h * kHeights[index] / 100), u(3),
                           index + 1 == bars.size() ? palette.good : palette.accent.faded(0.7F));
    }
}

}  // namespace

void FrontPage::onShown() {
    loadingDailies_ = library_.loadDailies();
    loadingTallies_ = library_.loadStatistics();
    trainer_.catchUp();
}

common::MenuItem FrontPage::itemFor(Command command) {
    const auto run = [this, command] { game_.run(command); };
    return commandItem(gameKeys().faceOf(command), run, game_.canRun(command));
}

common::MenuItem FrontPage::itemFor(PageName page, const common::ButtonFace& face) {
    return commandItem(face, [this, page] { navigation_.show(page); });
}

void FrontPage::addPlay(common::PageLayout& page, Rect area) {
    const common::Scale& u = page.u;
    std::string best;
    if (tallies_) {
        const Tally& tally = (*tallies_)[Category::of({settings_.board, settings_.rules})];
        best = tally.best.empty() ? tr("No best time yet")
                                  : tr("Best {time}", {{"time", durationText(tally.best[0].time)}});
    }
    page.panel(area);
    area = area.inset(u(12));
    page.paint(area.cutLeft(std::min(area.h, area.w * 35 / 100)),
               painterOf(theme_, {"001###/001F##/012###/01F###/0123##/0001##", 34, true}));
    area.cutLeft(u(14));
    const common::MenuItem newGame{tr("New game"), "", itemFor(Command::Restart).control,
                                   common::ItemShape::MainButton};
    page.addGrid(area.cutBottom(u(42)), {2, 1}, u(6),
                 {newGame, itemFor(PageName::Levels, {tr("Change"), gameKeys().faceOf(Command::ChooseGame).key})});
    addHeading(page, area, tr("Play"), {common::facts({titleOf(settings_.board), best}), titleOf(settings_.rules)});
}

void FrontPage::addDaily(common::PageLayout& page, Rect area) {
    const common::Scale& u = page.u;
    page.panel(area);
    area = area.inset(u(12));
    page.addGrid(area.cutBottom(u(42)), {2, 1}, u(6),
                 {common::buttonItem(tr("Play today's"), [this] { navigation_.playShared(dailyBoardOf(today())); }),
                  itemFor(PageName::Daily, gameKeys().faceOf(Command::Daily))});
    area.cutBottom(u(8));
    page.paint(area.cutBottom(std::min(u(72), area.h - u(52))), weekPainter(dailies_, today()));
    const auto [board, result] = linesAbout(today(), dailies_);
    addHeading(page, area, tr("Daily board"), {common::facts({board, result})});
}

std::vector<common::MenuItem> FrontPage::cards() {
    const int games = tallies_ ? totalOf(*tallies_).games : 0;
    const Progress& progress = trainer_.progress();
    const int due = progress.countDue(dateNow());
    return {
        asCard(
            itemFor(PageName::Learn, {tr("Learn")}),
            tr("{done} of {count} lessons", {{"done", progress.lessonsDone().size()}, {"count", kLessonNames.size()}}),
            painterOf(theme_, {"oFoFo/11211"})),
        asCard(itemFor(PageName::Drills, {tr("Drills")}),
               due > 0 ? trn("{n} due, from your games", "{n} due, from your games", due) : tr("From your own games"),
               painterOf(theme_, {"##o##/111F2"})),
        asCard(itemFor(PageName::Games, {tr("Games")}), trn("{n} played", "{n} played", games), drawListPicture),
        asCard(itemFor(PageName::Statistics, gameKeys().faceOf(Command::Statistics)), tr("Records and trends"),
               drawChartPicture)};
}

void FrontPage::layOut(common::PageLayout& page) {
    loadingTallies_.takeInto(tallies_);
    loadingDailies_.takeInto(dailies_);
    const common::Scale& u = page.u;
    const int gap = u(8);
    Rect room = page.begin(trLater("Minesweeper"), tr("An undo or any help makes a game practice."));
    page.emblem = painterOf(theme_, {"F1/11"});
    const Rect bottom = room.cutBottom(u(u.upright() ? 92 : 42));
    room.cutBottom(gap);
    const Rect middle = room.cutBottom(room.h * (u.upright() ? 31 : 37) / 100);
    room.cutBottom(gap);
    const Rect tools = room.cutBottom(u(u.upright() ? 88 : 40));
    room.cutBottom(gap);
    const auto halves = common::gridOf(room, u.upright() ? engine::Size{1, 2} : engine::Size{2, 1}, gap);

    addPlay(page, halves[0]);
    addDaily(page, halves[1]);
    addButtons(page, tools, u(5), 4,
               {itemFor(Command::Hint), itemFor(Command::Odds), itemFor(Command::AutoPlay), itemFor(Command::Undo),
                itemFor(Command::Retry), itemFor(Command::Replay), itemFor(Command::Share)});
    page.addGrid(middle, u.upright() ? engine::Size{2, 2} : engine::Size{4, 1}, gap, cards());
    addButtons(page, bottom, gap, 2,
               {itemFor(PageName::OpenBoard, gameKeys().faceOf(Command::OpenBoard)),
                itemFor(PageName::Help, gameKeys().faceOf(Command::Help)),
                itemFor(PageName::Settings, {tr("Settings")}), shell_.fullscreenItem(), shell_.quitItem()});
}

}  // namespace mines
