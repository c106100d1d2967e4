#include "game/minesweeper/view/pages/training_pages.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/lesson_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"

namespace mines {
namespace {

using common::ActionControl;
using common::ItemShape;
using engine::Rect;

std::vector<Rect> arrangeLessons(Rect room, const common::Scale& u) {
    const auto foot = common::gridOf(room.cutBottom(u(42)), {2, 1}, u(6));
    room.cutBottom(u(6));
    auto areas = common::gridOf(room, u.upright() ? engine::Size{2, 8} : engine::Size{4, 4}, u(6));
    common::append(areas, foot);
    return areas;
}

struct DrillsLayout {
    DrillsLayout(Rect room, const common::Scale& u) {
        const int gap = u(u.upright() ? 4 : 6);
        items = common::gridOf(room.cutTop(u(42)), {2, 1}, u(6));
        room.cutTop(u(8));
        auto rows = common::gridOf(room, u.upright() ? engine::Size{1, 14} : engine::Size{2, 7}, gap);
        legend = rows.back();
        rows.pop_back();
        for (Rect row : rows) {
            trends.push_back(row.cutRight(u(92)));
            row.cutRight(u(3));
            items.push_back(row);
        }
    }

    std::vector<Rect> items;
    std::vector<Rect> trends;
    Rect legend;
};

/// For each day a bar as high as the time that it took, and above it one as deep as the share that was missed.
void drawTrend(engine::Canvas& canvas, const common::Style& style, Rect area, std::span<const Encounters> days) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, area);
    const auto slots = common::gridOf(area.inset(u(6), u(5)), {static_cast<int>(Progress::kRecentDays), 1}, u(2));
    double slowest = 0.001;
    for (const Encounters& day : days) slowest = std::max(slowest, day.meanSeconds().value_or(0));
    for (std::size_t index = 0; index < slots.size(); ++index) {
        Rect slot = slots[index];
        canvas.fill(slot, palette.muted.faded(0.1F));
        if (index >= days.size()) continue;
        const Encounters& day = days[index];
        const int half = slot.h / 2 - 1;
        if (day.missed > 0) canvas.fill(slot.cutTop(std::max(u(2), half * day.missed / day.cameUp)), palette.bad);
        if (const auto seconds = day.meanSeconds())
            canvas.fill(slot.cutBottom(std::max(u(2), static_cast<int>(half * *seconds / slowest))), palette.accent);
    }
}

std::string summaryOf(const Encounters& met) {
    if (met.cameUp == 0) return tr("It hasn't come up yet");
    const auto seconds = met.meanSeconds();
    return common::facts({trn("Came up {n} time", "Came up {n} times", met.cameUp),
                          tr("missed {count}", {{"count", met.missed}}),
                          seconds ? tr("{seconds} s", {{"seconds", common::decimalText(*seconds, 1)}}) : ""});
}

std::string noteOnDrills(const Trainer& trainer) {
    if (const int games = trainer.gamesToReview(); games > 0)
        return trn("The coach has {n} game still to look at.", "The coach has {n} games still to look at.", games);
    const auto stored = std::ssize(trainer.progress().drills());
    if (stored == 0) return tr("Mistakes and long pauses in your games become drills.");
    return trn("{n} drill from your own games", "{n} drills from your own games", stored);
}

}  // namespace

common::MenuPage learnPage(const ScreenContext& context) {
    const Progress& progress = context.trainer.progress();
    Navigation& navigation = context.navigation;
    std::vector<common::MenuItem> items;
    for (const auto& named : kLessonNames) {
        const Lesson lesson = named.value;
        items.push_back({titleOf(lesson), "",
                         common::RadioControl{progress.lessonsDone().contains(lesson),
                                              [&navigation, lesson] { navigation.learn(lesson); }},
                         ItemShape::Card, painterOf(context.theme, {std::string(ideaOf(lesson).picture), 20})});
    }
    const Lesson next = progress.nextLesson();
    items.push_back({tr("A guided first game"), "", ActionControl{[&navigation] { navigation.beginTutorial(); }},
                     ItemShape::Button});
    items.push_back({tr("Next: {lesson}", {{"lesson", titleOf(next)}}), "",
                     ActionControl{[&navigation, next] { navigation.learn(next); }}, ItemShape::MainButton});
    return {.title = trLater("Learn"),
            .columns = {items},
            .note = tr("{done} of {count} lessons",
                       {{"done", progress.lessonsDone().size()}, {"count", kLessonNames.size()}}),
            .arrange = arrangeLessons};
}

common::MenuPage drillsPage(const ScreenContext& context) {
    const Progress& progress = context.trainer.progress();
    Navigation& navigation = context.navigation;
    const auto learn = [&navigation](Lesson lesson) {
        return ActionControl{[&navigation, lesson] { navigation.learn(lesson); }};
    };
    const bool hasDrills = !progress.drills().empty();
    const int due = progress.countDue(dateNow());
    const Lesson weakest = progress.weakest().value_or(progress.nextLesson());
    const std::function<void()> drill = [&navigation] { navigation.beginDrills(); };
    std::vector<common::MenuItem> items{
        {due > 0 ? trn("Do {n} due drill", "Do {n} due drills", due)
                 : (hasDrills ? tr("None is due: drill anyway") : tr("No drills yet")),
         "", ActionControl{hasDrills ? drill : nullptr}, hasDrills ? ItemShape::MainButton : ItemShape::Button},
        {tr("Practise next: {lesson}", {{"lesson", titleOf(weakest)}}), "", learn(weakest),
         hasDrills ? ItemShape::Button : ItemShape::MainButton}};
    std::vector<std::vector<Encounters>> trends;
    for (const auto& [lesson, name] : kLessonNames) {
        if (!teachesPattern(lesson)) continue;
        items.push_back({titleOf(lesson), summaryOf(progress.totalOf(lesson)), learn(lesson)});
        trends.push_back(progress.recentDaysOf(lesson));
    }
    const auto panel = [trends](engine::Canvas& canvas, const common::Style& style, Rect room) {
        const DrillsLayout places(room, style.scale);
        for (std::size_t index = 0; index < trends.size(); ++index)
            drawTrend(canvas, style, places.trends[index], trends[index]);
        drawParagraph(canvas,
                      tr("The charts show the last ten days on which it came up: above, the share that you missed; "
                         "below, the time that it took."),
                      places.legend.inset(style.scale(6), 0), {style.scale(12.5), style.palette.muted});
    };
    return {.title = trLater("Drills"),
            .columns = {items},
            .note = noteOnDrills(context.trainer),
            .panel = panel,
            .arrange = [](Rect room, const common::Scale& u) { return DrillsLayout(room, u).items; }};
}

}  // namespace mines
