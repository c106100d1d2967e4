#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/pages/daily_page.hpp"
#include "game/minesweeper/view/pages/menus.hpp"

// The menu's front door.
namespace mines {
namespace {

using common::ActionControl;
using common::ItemShape;
using engine::Rect;

/// Drawing and hit-testing both ask it.
struct FrontLayout {
    FrontLayout(Rect room, const common::Scale& u) {
        const int gap = u(8);
        const auto bottom = u.upright() ? twoRows(room.cutBottom(u(92)), 2, 3, gap)
                                        : common::gridOf(room.cutBottom(u(42)), {5, 1}, gap);
        room.cutBottom(gap);
        const auto cards = common::gridOf(room.cutBottom(room.h * (u.upright() ? 31 : 37) / 100),
                                          u.upright() ? engine::Size{2, 2} : engine::Size{4, 1}, gap);
        room.cutBottom(gap);
        const auto tools = u.upright() ? twoRows(room.cutBottom(u(88)), 4, 3, gap)
                                       : common::gridOf(room.cutBottom(u(40)), {7, 1}, u(5));
        room.cutBottom(gap);
        const auto halves = common::gridOf(room, u.upright() ? engine::Size{1, 2} : engine::Size{2, 1}, gap);
        play = halves[0];
        daily = halves[1];

        playWords = play.inset(u(12));
        picture = playWords.cutLeft(std::min(playWords.h, playWords.w * 35 / 100));
        playWords.cutLeft(u(14));
        items = common::gridOf(playWords.cutBottom(u(42)), {2, 1}, u(6));
        dailyWords = daily.inset(u(12));
        common::append(items, common::gridOf(dailyWords.cutBottom(u(42)), {2, 1}, u(6)));
        dailyWords.cutBottom(u(8));
        week = dailyWords.cutBottom(std::min(u(72), dailyWords.h - u(52)));
        common::append(items, tools);
        common::append(items, cards);
        common::append(items, bottom);
    }

    static std::vector<Rect> twoRows(Rect area, int above, int below, int gap) {
        const auto rows = common::gridOf(area, {1, 2}, gap);
        auto places = common::gridOf(rows[0], {above, 1}, gap);
        common::append(places, common::gridOf(rows[1], {below, 1}, gap));
        return places;
    }

    Rect play;
    Rect picture;
    Rect playWords;
    Rect daily;
    Rect dailyWords;
    Rect week;
    std::vector<Rect> items;
};

void drawHeading(engine::Canvas& canvas, const common::Style& style, Rect area, const std::string& title,
                 std::span<const std::string> lines) {
    const auto& [palette, u] = style;
    drawText(canvas, title, area.cutTop(u(28)), {u(22), palette.text, engine::Weight::Bold});
    for (const std::string& line : lines) drawText(canvas, line, area.cutTop(u(19)), {u(13.5), palette.muted});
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

common::MenuPage Menus::frontPage() {
    const auto command = [this](Command which, std::string_view label = {}, ItemShape shape = ItemShape::Button) {
        const std::function<void()> run = [this, which] { host_.run(which); };
        return common::MenuItem{std::string(label.empty() ? labelOf(which) : label), "",
                                ActionControl{host_.canRun(which) ? run : nullptr, std::string(keyOf(which))}, shape};
    };
    const auto opens = [this](void (Menus::*page)(), std::string_view key = {}) {
        return ActionControl{[this, page] { (this->*page)(); }, std::string(key)};
    };

    const Category next = Category::of({settings().board, settings().rules});
    std::string best;
    int games = 0;
    if (tallies_) {
        const auto tally = tallies_->find(next);
        const bool hasBest = tally != tallies_->end() && !tally->second.best.empty();
        best =
            hasBest ? tr("Best {time}", {{"time", durationText(tally->second.best[0].time)}}) : tr("No best time yet");
        for (const auto& [category, each] : *tallies_) games += each.ranked.games + each.practice.games;
    }

    const Progress& progress = context_.trainer.progress();
    const int due = progress.countDue(dateNow());
    const auto aboutToday = linesAbout(today(), dailies_);
    const Theme& theme = context_.theme;
    const auto panel = [picture = painterOf(theme, {"001###/001F##/012###/01F###/0123##/0001##", 34, true}),
                        playLines = std::array{common::facts({titleOf(next.board), best}), titleOf(settings().rules)},
                        dailyLines = std::array{common::facts({aboutToday[0], aboutToday[1]})},
                        week = weekPainter(dailies_, today())](engine::Canvas& canvas, const common::Style& style,
                                                               Rect room) {
        const FrontLayout places(room, style.scale);
        drawPanel(canvas, style, places.play);
        picture(canvas, style, places.picture);
        drawHeading(canvas, style, places.playWords, tr("Play"), playLines);
        drawPanel(canvas, style, places.daily);
        drawHeading(canvas, style, places.dailyWords, tr("Daily board"), dailyLines);
        week(canvas, style, places.week);
    };
    return {
        .title = trLater("Minesweeper"),
        .columns =
            {{command(Command::Restart, tr("New game"), ItemShape::MainButton),
              {tr("Change"), "", opens(&Menus::openLevels, keyOf(Command::ChooseGame)), ItemShape::Button},
              common::buttonItem(tr("Play today's"), [this] { context_.navigation.playShared(dailyBoardOf(today())); }),
              {tr("Calendar"), "", opens(&Menus::openDaily, keyOf(Command::Daily)), ItemShape::Button},
              command(Command::Hint),
              command(Command::Odds),
              command(Command::AutoPlay),
              command(Command::Undo),
              command(Command::Retry),
              command(Command::Replay),
              command(Command::Share),
              {tr("Learn"),
               tr("{done} of {count} lessons",
                  {{"done", progress.lessonsDone().size()}, {"count", kLessonNames.size()}}),
               opens(&Menus::openLearn), ItemShape::Card, painterOf(theme, {"oFoFo/11211"})},
              {tr("Drills"),
               due > 0 ? trn("{n} due, from your games", "{n} due, from your games", due) : tr("From your own games"),
               opens(&Menus::openDrills), ItemShape::Card, painterOf(theme, {"##o##/111F2"})},
              {tr("Games"), trn("{n} played", "{n} played", games), opens(&Menus::openGames), ItemShape::Card,
               drawListPicture},
              {tr("Statistics"), tr("Records and trends"), opens(&Menus::openStatistics, keyOf(Command::Statistics)),
               ItemShape::Card, drawChartPicture},
              {tr("Open a board"), "", opens(&Menus::openBoardPage, keyOf(Command::OpenBoard)), ItemShape::Button},
              {tr("How to play"), "", opens(&Menus::openHelp, keyOf(Command::Help)), ItemShape::Button},
              {tr("Settings"), "", opens(&Menus::openSettings), ItemShape::Button},
              command(Command::Fullscreen),
              command(Command::Quit)}},
        .note = tr("An undo or any help makes a game practice."),
        .panel = panel,
        .arrange = [](Rect room, const common::Scale& u) { return FrontLayout(room, u).items; },
        .emblem = painterOf(theme, {"F1/11"})};
}

}  // namespace mines
