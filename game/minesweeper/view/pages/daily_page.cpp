#include "game/minesweeper/view/pages/daily_page.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/sharing_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using engine::Rect;
using engine::Weight;

constexpr int kDaysInAWeek = 7;

std::optional<DailyResult> resultOn(Day day, const DailyResults& results) {
    const auto found = results.find(day);
    return found == results.end() ? std::nullopt : std::optional(found->second);
}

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

common::MenuItem dayItem(Day day, const DailyResults& results, Navigation& navigation) {
    const auto result = resultOn(day, results);
    const bool isToday = day == today();
    const bool isOpen = day <= today() || result;
    const std::string number = std::to_string(unsigned{std::chrono::year_month_day(day).day()});
    const auto paint = [=](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const auto& [palette, u] = style;
        if (isToday) canvas.outline(area, palette.finish == common::Finish::Bevelled ? 0 : u(8), u(2), palette.accent);
        Rect inside = area.inset(u(6), u(4));
        Rect top = inside.cutTop(u(22));
        if (result) drawDailyMark(canvas, style, top.cutRight(u(20)), result->ending);
        drawText(canvas, number, top,
                 {u(16), isOpen ? palette.text : palette.muted.faded(0.6F), isToday ? Weight::Bold : Weight::Regular});
        if (result && result->ending == DailyResult::Ending::Won)
            drawText(canvas, clockText(result->time, Precision::Seconds), inside,
                     {u(14), palette.good, Weight::Bold, engine::Align::Right});
    };
    const std::function<void()> play = [&navigation, day] { navigation.playShared(dailyBoardOf(day)); };
    return common::paintedItem(number, isOpen ? play : nullptr, paint);
}

void drawToday(engine::Canvas& canvas, const common::Style& style, Rect area, const DailyResults& results) {
    const auto& [palette, u] = style;
    const DailyRun run = runOf(results, today());
    drawText(canvas, tr("Today"), area.cutTop(u(30)), {u(22), palette.text, Weight::Bold});
    for (const std::string& line : linesAbout(today(), results))
        drawText(canvas, line, area.cutTop(u(21)), {u(14), palette.muted});
    area.cutTop(u(8));
    const auto wells = common::gridOf(area, u.upright() ? engine::Size{2, 1} : engine::Size{1, 2}, u(6));
    const std::array figures{std::pair(tr("Days won in a row"), run.present),
                             std::pair(tr("Longest run"), run.longest)};
    for (std::size_t index = 0; index < wells.size(); ++index) {
        drawWell(canvas, style, wells[index]);
        Rect inside = wells[index].centred({wells[index].w - u(12), u(66)});
        drawText(canvas, figures[index].first, inside.cutBottom(u(20)),
                 {u(13), palette.muted, Weight::Regular, engine::Align::Centre});
        drawText(canvas, std::to_string(figures[index].second), inside,
                 {u(38), palette.text, Weight::Bold, engine::Align::Centre});
    }
}

}  // namespace

std::array<std::string, 2> linesAbout(Day day, const DailyResults& results) {
    const Setup setup = dailySetupOf(day);
    const auto result = resultOn(day, results);
    return {titleOf(setup.board, setup.rules), result ? explanationOf(*result) : tr("Not played yet")};
}

common::Painter weekPainter(const DailyResults& results, Day today) {
    return [&results, today](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const auto& [palette, u] = style;
        Day day = today - std::chrono::days{kDaysInAWeek - 1};
        for (Rect place : common::gridOf(area, {kDaysInAWeek, 1}, u(3))) {
            canvas.fillRounded(place, u(5), palette.muted.faded(0.12F));
            if (day == today) canvas.outline(place, u(5), u(1.5), palette.accent);
            if (const auto result = resultOn(day, results)) {
                drawDailyMark(canvas, style, place, result->ending);
            } else {
                drawText(canvas, shortTitleOf(std::chrono::weekday(day)), place,
                         {u(11), palette.muted, Weight::Regular, engine::Align::Centre});
            }
            day += std::chrono::days{1};
        }
    };
}

DailyPage::DailyPage(Librarian& library, Navigation& navigation)
    : navigation_(navigation), loading_(library.loadDailies()) {
    const std::chrono::year_month_day date{today()};
    month_ = date.year() / date.month();
}

void DailyPage::layOut(common::PageLayout& page) {
    loading_.takeInto(results_);
    const common::Scale& u = page.u;
    const Day first{month_ / 1};
    const Day last{month_ / std::chrono::last};
    // A clock that was wrong may have left results in the future.
    const Day latest = results_.empty() ? today() : std::max(today(), results_.rbegin()->first);
    const auto todays = resultOn(today(), results_);
    const bool isOver = todays && todays->ending != DailyResult::Ending::Unfinished;

    Rect room = page.begin(trLater("Daily board"), tr("Harder from Monday to Sunday. Your first attempt counts."));
    Rect side = u.upright() ? room.cutBottom(u(250)) : room.cutRight(u(230));
    (u.upright() ? room.h : room.w) -= u(10);
    page.panel(side);
    side = side.inset(u(14));
    page.add(side.cutBottom(u(46)), common::mainItem(isOver ? tr("Practise it") : tr("Play today's board"),
                                                     [this] { navigation_.playShared(dailyBoardOf(today())); }));
    side.cutBottom(u(10));
    page.paint(side, [this](engine::Canvas& canvas, const common::Style& style, Rect area) {
        drawToday(canvas, style, area, results_);
    });

    const auto turn = [this](int months) { return [this, months] { month_ += std::chrono::months{months}; }; };
    Rect heading = room.cutTop(u(40));
    page.add(heading.cutLeft(u(100)), common::buttonItem(tr("Earlier"), turn(-1), first > kFirstDay));
    page.add(heading.cutRight(u(100)), common::buttonItem(tr("Later"), turn(1), last < latest));
    page.line(heading, titleOf(month_), {u(19), page.palette.text, Weight::Bold, engine::Align::Centre});
    std::chrono::weekday weekday = std::chrono::Monday;
    for (const Rect place : common::gridOf(room.cutTop(u(26)), {kDaysInAWeek, 1}, u(4)))
        page.line(place, shortTitleOf(weekday++), {u(13), page.palette.muted, Weight::Regular, engine::Align::Centre});

    const Day monday = first - (std::chrono::weekday(first) - std::chrono::Monday);
    const int weeks = static_cast<int>((last - monday).count()) / kDaysInAWeek + 1;
    const auto cells = common::gridOf(room, {kDaysInAWeek, weeks}, u(4));
    for (Day day = first; day <= last; day += std::chrono::days{1})
        page.add(cells[static_cast<std::size_t>((day - monday).count())], dayItem(day, results_, navigation_));
}

}  // namespace mines
