#include "game/minesweeper/view/pages/front_page.hpp"

#include "game/common/ui/button_widths.hpp"
#include "game/minesweeper/play/puzzle_book.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/pages/daily_page.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_painter.hpp"

namespace mines {
namespace {

using engine::Rect;

void addHeading(common::PageLayout& page, Rect area, std::string title, std::initializer_list<std::string> lines) {
    page.line(area.cutTop(page.u(30)), std::move(title), {page.u(24), page.palette.text, engine::Weight::Bold});
    for (const std::string& line : lines) page.line(area.cutTop(page.u(19)), line, {page.u(14), page.palette.muted});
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

FrontPage::FrontPage(GameScreen& game, const Settings& settings, Librarian& library, Trainer& trainer,
                     common::Shell& shell, Navigation& navigation, const Theme& theme)
    : game_(game),
      settings_(settings),
      library_(library),
      trainer_(trainer),
      shell_(shell),
      navigation_(navigation),
      theme_(theme) {}

void FrontPage::onShown() {
    loadingDailies_ = library_.loadDailies();
    loadingTallies_ = library_.loadStatistics();
    countingPuzzles_ =
        library_.ask([](Database& database) { return PuzzleBook::solvedInChapters(listPuzzles(database)); });
    puzzlePicture_ = thumbnailOf(inks_.emplace(theme_), PuzzleAttempt(openedAt({puzzles::Chapter::Honeycomb, 0})));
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
    common::MenuItem newGame = itemFor(game_.canRun(Command::BackToGame) ? Command::BackToGame : Command::Restart);
    newGame.shape = common::ItemShape::MainButton;
    page.addGrid(area.cutBottom(u(42)), {2, 1}, u(6),
                 {newGame, itemFor(PageName::Levels, {tr("Change"), gameKeys().faceOf(Command::ChooseGame).key})});
    addHeading(page, area, tr("Play"), {titleOf(settings_.board), titleOf(settings_.rules), best});
}

void FrontPage::addDaily(common::PageLayout& page, Rect area) {
    const common::Scale& u = page.u;
    page.panel(area);
    area = area.inset(u(12));
    page.add(Rect(area).cutTop(u(36)).cutRight(u(common::widthForLabel(tr("Calendar"), 112))),
             itemFor(PageName::Daily, {gameKeys().faceOf(Command::Daily).label}));
    page.addGrid(area.cutBottom(std::min(u(84), area.h - u(72))), {kDailyLevels.size(), 1}, u(6),
                 dailyItems(today(), dailies_, navigation_));
    addHeading(page, area, tr("Today"), {});
    area.cutTop(u(38));
    page.line(area.cutTop(u(21)), runText(dailies_),
              {u(15), runOf(dailies_, today()).present > 0 ? page.palette.warning : page.palette.muted});
}

std::vector<common::MenuItem> FrontPage::cards() {
    const Progress& progress = trainer_.progress();
    const int due = progress.countDue(dateNow());
    const std::string lessons =
        tr("{done} of {count} lessons", {{"done", progress.lessonsDone().size()}, {"count", kLessonNames.size()}});
    return {asCard(itemFor(PageName::Puzzles, {tr("Puzzles")}),
                   tr("{done} of {count} solved", {{"done", puzzlesSolved_}, {"count", allPlaces().size()}}),
                   puzzlePicture_),
            asCard(itemFor(PageName::Learn, {tr("Learn")}),
                   due > 0 ? trn("{n} drill due", "{n} drills due", due) : lessons, painterOf(theme_, {"oFoFo/11211"})),
            asCard(itemFor(PageName::Analyse, {tr("Analyse")}), tr("Set up any position"),
                   painterOf(theme_, {"omomo/11211"})),
            asCard(itemFor(PageName::Statistics, {gameKeys().faceOf(Command::Statistics).label}),
                   tr("Records, trends and replays"), drawChartPicture)};
}

void FrontPage::layOut(common::PageLayout& page) {
    loadingTallies_.takeInto(tallies_);
    loadingDailies_.takeInto(dailies_);
    countingPuzzles_.takeInto(puzzlesSolved_);
    const common::Scale& u = page.u;
    const int gap = u(10);
    Rect room = page.begin(trLater("Minesweeper"));
    page.staleAfter = restOfMinute();
    const Rect bottom = room.cutBottom(u(u.upright() ? 98 : 44));
    room.cutBottom(gap);
    const Rect middle = room.cutBottom(room.h * (u.upright() ? 42 : 46) / 100);
    room.cutBottom(gap);

    const auto halves = common::gridOf(room, u.upright() ? engine::Size{1, 2} : engine::Size{2, 1}, gap);
    addPlay(page, halves[0]);
    addDaily(page, halves[1]);
    const std::vector<common::MenuItem> items = cards();
    const int count = static_cast<int>(items.size());
    page.addGrid(middle, u.upright() ? engine::Size{2, (count + 1) / 2} : engine::Size{count, 1}, gap, items);
    page.addGrid(bottom, u.upright() ? engine::Size{2, 2} : engine::Size{4, 1}, gap,
                 {itemFor(PageName::OpenBoard, gameKeys().faceOf(Command::OpenBoard)),
                  itemFor(PageName::Settings, {tr("Settings")}),
                  itemFor(PageName::Help, gameKeys().faceOf(Command::Help)), shell_.quitItem()});
}

}  // namespace mines
