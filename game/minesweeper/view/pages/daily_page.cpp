#include "game/minesweeper/view/pages/daily_page.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/sharing_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/figure_wells.hpp"

namespace mines {
namespace {

using engine::Rect;
using engine::Weight;

constexpr int kDaysInAWeek = 7;

void drawDailyMark(engine::Canvas& canvas, const common::Style& style, Rect area, DailyResult::Ending ending) {
    using common::Icon;
    const common::Palette& palette = style.palette;
    switch (ending) {
        case DailyResult::Ending::Unfinished: return drawIcon(canvas, style, Icon::Pause, area, palette.muted);
        case DailyResult::Ending::Won: return drawIcon(canvas, style, Icon::FullStar, area, palette.warning);
        case DailyResult::Ending::Helped: return drawIcon(canvas, style, Icon::Tick, area, palette.muted);
        case DailyResult::Ending::GivenUp:
        case DailyResult::Ending::Lost: return drawIcon(canvas, style, Icon::Cross, area, palette.bad);
    }
}

common::Painter dayPainter(Day day, const DailyResults& results, bool isChosen) {
    return [=, &results](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const auto& [palette, u] = style;
        if (isChosen) canvas.outline(area, palette.finish == common::Finish::Bevelled ? 0 : u(8), u(2), palette.accent);
        Rect inside = area.inset(u(5), u(4));
        drawText(canvas, std::to_string(unsigned{std::chrono::year_month_day(day).day()}), inside.cutTop(u(22)),
                 {u(16), day <= today() ? palette.text : palette.muted.faded(0.6F),
                  day == today() ? Weight::Bold : Weight::Regular});
        const auto places = common::gridOf(inside, {kDailyLevels.size(), 1}, 0);
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (const auto result = resultOf({day, kDailyLevels[index]}, results)) {
                drawDailyMark(canvas, style, places[index], result->ending);
                if (canvas.transcript() != nullptr)
                    canvas.mention(common::facts({titleOf(kDailyLevels[index]), explanationOf(*result)}));
            }
        }
    };
}

common::Painter dailyPainter(Daily daily, std::optional<DailyResult> result) {
    return [=](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const auto& [palette, u] = style;
        if (palette.finish == common::Finish::Rounded) canvas.fillRounded(area, u(8), palette.text.faded(0.09F));
        Rect inside = area.centred({area.w - u(16), u(42)});
        drawText(canvas, titleOf(daily.level), inside.cutTop(u(22)), {u(15), palette.text, Weight::Bold});
        const bool hasStar = result && result->ending == DailyResult::Ending::Won;
        if (result) drawDailyMark(canvas, style, inside.cutLeft(u(22)).cutLeft(u(18)), result->ending);
        drawText(canvas, result ? explanationOf(*result) : tr("Not played"), inside,
                 {u(13.5), hasStar ? palette.warning : palette.muted});
    };
}

}  // namespace

std::vector<common::MenuItem> dailyItems(Day day, const DailyResults& results, Navigation& navigation) {
    std::vector<common::MenuItem> items;
    for (const BoardSpec level : kDailyLevels) {
        const Daily daily{day, level};
        items.push_back(common::paintedItem(
            titleOf(level), [&navigation, daily] { navigation.playShared(dailyBoardOf(daily)); },
            dailyPainter(daily, resultOf(daily, results))));
        items.back().spokenState = tr("daily board");
    }
    return items;
}

std::string runText(const DailyResults& results) {
    const int days = runOf(results, today()).present;
    return days > 0 ? trn("{n} day in a row", "{n} days in a row", days)
                    : tr("New boards each day, the same for everyone");
}

DailyPage::DailyPage(Librarian& library, Navigation& navigation)
    : navigation_(navigation), loading_(library.loadDailies()) {}

void DailyPage::addDay(common::PageLayout& page, Rect side) {
    const common::Scale& u = page.u;
    const Day day = chosen_.value_or(today());
    const DailyRun run = runOf(results_, today());
    page.panel(side);
    side = side.inset(u(12));
    page.line(side.cutTop(u(34)), day == today() ? tr("Today") : notationOf(day),
              {u(22), page.palette.text, Weight::Bold});
    page.paint(side.cutBottom(u(64)), [run](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const std::array<Figure, 2> figures{
            {{tr("Days in a row"), std::to_string(run.present)}, {tr("Most in a row"), std::to_string(run.longest)}}};
        drawFigureWells(canvas, style, area, figures, 2, Ground::Panel);
    });
    page.addGrid(side.inset(0, u(8)), u.upright() ? engine::Size{3, 1} : engine::Size{1, 3}, u(6),
                 dailyItems(day, results_, navigation_));
}

void DailyPage::addMonth(common::PageLayout& page, Rect room) {
    const common::Scale& u = page.u;
    const std::chrono::year_month_day date{today()};
    const std::chrono::year_month month = month_.value_or(date.year() / date.month());
    const Day first{month / 1};
    const Day last{month / std::chrono::last};
    // A clock that was wrong may have left results in the future.
    const Day latest = results_.empty() ? today() : std::max(today(), results_.rbegin()->first.day);

    const auto turn = [this, month](int months) { return [=, this] { month_ = month + std::chrono::months{months}; }; };
    Rect heading = room.cutTop(u(40));
    page.add(heading.cutLeft(u(100)), common::buttonItem(tr("Earlier"), turn(-1), first > kFirstDay));
    page.add(heading.cutRight(u(100)), common::buttonItem(tr("Later"), turn(1), last < latest));
    if (hasStarOnEachDayOf(month, results_)) {
        page.line(heading.cutBottom(u(15)), tr("A star on every day!"),
                  {u(12.5), page.palette.warning, Weight::Bold, engine::Align::Centre});
        for (const Rect place : {heading.cutLeft(u(40)), heading.cutRight(u(40))}) {
            page.paint(place, [](engine::Canvas& canvas, const common::Style& style, Rect area) {
                drawIcon(canvas, style, common::Icon::FullStar, area, style.palette.warning, 26);
            });
        }
    }
    page.line(heading, titleOf(month), {u(19), page.palette.text, Weight::Bold, engine::Align::Centre});
    std::chrono::weekday weekday = std::chrono::Monday;
    for (const Rect place : common::gridOf(room.cutTop(u(26)), {kDaysInAWeek, 1}, u(4)))
        page.line(place, shortTitleOf(weekday++), {u(13), page.palette.muted, Weight::Regular, engine::Align::Centre});

    const Day monday = first - (std::chrono::weekday(first) - std::chrono::Monday);
    const int weeks = static_cast<int>((last - monday).count()) / kDaysInAWeek + 1;
    const auto cells = common::gridOf(room, {kDaysInAWeek, weeks}, u(4));
    for (Day day = first; day <= last; day += std::chrono::days{1}) {
        const auto wasPlayed = [&](BoardSpec level) { return results_.contains({day, level}); };
        const engine::Callback<void()> choose = [this, day] { chosen_ = day; };
        page.add(cells[static_cast<std::size_t>((day - monday).count())],
                 common::paintedItem(notationOf(day),
                                     day <= today() || std::ranges::any_of(kDailyLevels, wasPlayed) ? choose : nullptr,
                                     dayPainter(day, results_, day == chosen_.value_or(today()))));
    }
}

void DailyPage::layOut(common::PageLayout& page) {
    loading_.takeInto(results_);
    const common::Scale& u = page.u;
    Rect room = page.begin(
        trLater("Daily boards"),
        tr("Win a board at your first try, without help, for a star. One star a day adds to your days in a row."));
    page.staleAfter = restOfMinute();
    addDay(page, u.upright() ? room.cutBottom(u(220)) : room.cutRight(u(230)));
    (u.upright() ? room.h : room.w) -= u(10);
    addMonth(page, room);
}

}  // namespace mines
