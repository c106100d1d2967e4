#include "game/minesweeper/view/pages/training_pages.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/lesson_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"

namespace mines {
namespace {

using common::ActionControl;
using common::ItemShape;
using engine::Rect;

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

void LearnPage::layOut(common::PageLayout& page) {
    const Progress& progress = trainer_.progress();
    const common::Scale& u = page.u;
    std::vector<common::MenuItem> lessons;
    for (const auto& named : kLessonNames) {
        const Lesson lesson = named.value;
        const bool isDone = progress.lessonsDone().contains(lesson);
        lessons.push_back({titleOf(lesson), "",
                           common::RadioControl{isDone, [this, lesson] { navigation_.learn(lesson); }}, ItemShape::Card,
                           painterOf(theme_, {std::string(ideaOf(lesson).picture), 20}),
                           isDone ? tr("done") : tr("not done")});
    }
    Rect room = page.begin(trLater("Learn"), tr("{done} of {count} lessons", {{"done", progress.lessonsDone().size()},
                                                                              {"count", kLessonNames.size()}}));
    const Rect foot = room.cutBottom(u(42));
    room.cutBottom(u(6));
    page.addGrid(room, u.upright() ? engine::Size{2, 8} : engine::Size{4, 4}, u(6), lessons);
    const Lesson next = progress.nextLesson();
    const int due = progress.countDue(dateNow());
    page.addGrid(foot, {3, 1}, u(6),
                 {common::buttonItem(tr("A guided first game"), [this] { navigation_.beginTutorial(); }),
                  common::buttonItem(due > 0 ? trn("{n} drill due", "{n} drills due", due) : tr("Drills"),
                                     [this] { navigation_.show(PageName::Drills); }),
                  common::mainItem(tr("Next: {lesson}", {{"lesson", titleOf(next)}}),
                                   [this, next] { navigation_.learn(next); })});
}

void DrillsPage::layOut(common::PageLayout& page) {
    const Progress& progress = trainer_.progress();
    const common::Scale& u = page.u;
    const auto learn = [this](Lesson lesson) { return ActionControl{[this, lesson] { navigation_.learn(lesson); }}; };
    const bool hasDrills = !progress.drills().empty();
    const int due = progress.countDue(dateNow());
    const std::string drills =
        due > 0 ? trn("Do {n} due drill", "Do {n} due drills", due) : tr("None is due: drill anyway");
    const Lesson weakest = progress.weakest().value_or(progress.nextLesson());
    Rect room = page.begin(trLater("Drills"), noteOnDrills(trainer_));
    page.addGrid(room.cutTop(u(42)), {2, 1}, u(6),
                 {hasDrills ? common::mainItem(drills, [this] { navigation_.beginDrills(); })
                            : common::buttonItem(tr("No drills yet"), nullptr),
                  {tr("Practise next: {lesson}", {{"lesson", titleOf(weakest)}}), "", learn(weakest),
                   hasDrills ? ItemShape::Button : ItemShape::MainButton}});
    room.cutTop(u(8));

    auto places = common::gridOf(room, u.upright() ? engine::Size{1, 14} : engine::Size{2, 7}, u(u.upright() ? 4 : 6));
    auto place = places.begin();
    for (const auto& [lesson, name] : kLessonNames) {
        if (!teachesPattern(lesson)) continue;
        page.paint(place->cutRight(u(92)),
                   [days = progress.recentDaysOf(lesson)](engine::Canvas& canvas, const common::Style& style,
                                                          Rect area) { drawTrend(canvas, style, area, days); });
        place->cutRight(u(3));
        page.add(*place++, {titleOf(lesson), summaryOf(progress.totalOf(lesson)), learn(lesson)});
    }
    page.paragraph(places.back().inset(u(6), 0),
                   tr("Each chart shows the last ten days that you met its pattern: above, how often you missed it; "
                      "below, your time."),
                   {u(12.5), page.palette.muted});
}

}  // namespace mines
