#include "game/minesweeper/view/screens/training/drill_course.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/lesson_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

constexpr std::size_t kDrillsInARound = 8;

std::string originOf(const Drill& drill) {
    const common::Placeholder day{"date", notationOf(localDayOf(drill.date))};
    switch (drill.slip) {
        case Slip::Blunder:
            return tr("On {date} you opened a mine here that the numbers showed. The board is turned or mirrored.",
                      {day});
        case Slip::NeedlessGuess:
            return tr("On {date} you guessed here, while a cell was safe. The board is turned or mirrored.", {day});
        case Slip::LongPause: return tr("On {date} you paused for long here. The board is turned or mirrored.", {day});
    }
    return {};
}

}  // namespace

DrillCourse::DrillCourse(Seed seed, Trainer& trainer, Navigation& navigation, engine::Log log)
    : trainer_(trainer), navigation_(navigation), log_(std::move(log)), random_(seed) {
    beginRound();
}

void DrillCourse::beginRound() {
    drills_ = trainer_.progress().nextDrills(dateNow(), kDrillsInARound);
    ofTheRound_ = drills_.size();
    current_ = 0;
    results_.clear();
    setQuiz();
}

void DrillCourse::setQuiz() {
    quiz_.reset();
    for (; current_ < drills_.size(); ++current_) {
        if (auto posed = pose(drills_[current_], random_.next())) {
            quiz_.emplace(std::move(posed->puzzle));
            focus_ = posed->focus;
            return;
        }
        results_.push_back(Pip::ToDo);
    }
}

void DrillCourse::noteFirstTry(DrillResult result) {
    if (results_.size() > current_) return;
    results_.push_back(result == DrillResult::Solved ? Pip::Right : Pip::Missed);
    log_(result == DrillResult::Solved ? "drill: solved" : "drill: missed");
    if (current_ >= ofTheRound_) return;
    trainer_.record(DrillAnswer{drills_[current_].id, dateNow(), result});
    if (result == DrillResult::Missed) drills_.push_back(drills_[current_]);
}

void DrillCourse::play(Move move) {
    const Reply reply = quiz_->play(move);
    if (reply == Reply::Right) noteFirstTry(DrillResult::Solved);
    if (reply == Reply::Wrong) noteFirstTry(DrillResult::Missed);
}

void DrillCourse::askForHint() {
    quiz_->showHint();
    noteFirstTry(DrillResult::Missed);
}

void DrillCourse::next() {
    if (!quiz_) return navigation_.leaveTopScreen();
    if (quiz_->showsMistake()) return quiz_->tryAgain();
    ++current_;
    setQuiz();
}

void DrillCourse::other() {
    if (quiz_) return navigation_.learn(lessonOf(quiz_->puzzle().solution()).value_or(drills_[current_].lesson));
    beginRound();
}

Slide DrillCourse::slide() const {
    Slide slide;
    if (quiz_) {
        slide = quiz_->slide(originOf(drills_[current_]));
        slide.focus = quiz_->puzzle().solution().advice.cell;
        if (quiz_->isSolved() || slide.hint != nullptr) slide.other = tr("Lesson");
        if (quiz_->isSolved()) {
            slide.spotlight = focus_;
            slide.words.detail = common::sentences({slide.words.detail, tr("In your game you played the lit cell.")});
        }
    } else {
        const auto solved = std::ranges::count(std::span(results_).first(ofTheRound_), Pip::Right);
        const Progress& progress = trainer_.progress();
        const Lesson weakest = progress.weakest().value_or(Lesson::Counting);
        slide = {
            .words =
                {tr("You solved {solved} of {count} at the first try.", {{"solved", solved}, {"count", ofTheRound_}}),
                 tr("Missed ones return in minutes, and solved ones in days. To practise next, as pictured: {lesson}.",
                    {{"lesson", titleOf(weakest)}})},
            .next = tr("Done"),
            .other = progress.countDue(dateNow()) > 0 ? tr("Another round") : "",
            .picture = std::string(ideaOf(weakest).picture)};
    }
    slide.title = tr("Drills");
    slide.pips = results_;
    if (quiz_ && results_.size() == current_) slide.pips.push_back(Pip::Current);
    slide.pips.resize(drills_.size(), Pip::ToDo);
    return slide;
}

}  // namespace mines
