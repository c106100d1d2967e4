#include "game/minesweeper/view/screens/training/lesson_course.hpp"

#include <utility>

#include "game/minesweeper/text/lesson_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/training/exercises.hpp"

namespace mines {

LessonCourse::LessonCourse(Lesson lesson, Seed seed, Trainer& trainer, Navigation& navigation, engine::Log log,
                           engine::Callback<void()> wake)
    : trainer_(trainer),
      navigation_(navigation),
      log_(std::move(log)),
      lesson_(lesson),
      random_(seed),
      worker_(std::move(wake)) {
    begin(lesson);
}

void LessonCourse::begin(Lesson lesson) {
    lesson_ = lesson;
    stage_ = Stage::Idea;
    solved_ = 0;
    prepareExercise();
    log_(engine::concat("lesson: ", nameOf(kLessonNames, lesson)));
}

void LessonCourse::prepareExercise() {
    nextExercise_ = worker_.ask([lesson = lesson_, seed = random_.next()] { return exerciseFor(lesson, seed); });
}

void LessonCourse::update() {
    auto puzzle = stage_ == Stage::Exercises && !quiz_ ? nextExercise_.take() : std::nullopt;
    if (!puzzle) return;
    quiz_.emplace(std::move(*puzzle));
    prepareExercise();
}

void LessonCourse::play(Move move) {
    if (quiz_->play(move) != Reply::Right || !quiz_->isUnaided()) return;
    if (++solved_ == kExercises) trainer_.record(LessonDone{lesson_});
}

void LessonCourse::next() {
    if (quiz_ && quiz_->showsMistake()) return quiz_->tryAgain();
    if (stage_ == Stage::Done) {
        if (isLast()) return navigation_.leaveTopScreen();
        return begin(static_cast<Lesson>(static_cast<int>(lesson_) + 1));
    }
    quiz_.reset();
    stage_ = solved_ == kExercises ? Stage::Done : Stage::Exercises;
    update();
}

void LessonCourse::other() {
    solved_ = 0;
    stage_ = Stage::Exercises;
    update();
}

Slide LessonCourse::slide() const {
    const Idea idea = ideaOf(lesson_);
    Slide slide{.words = {idea.headline, idea.detail}, .next = tr("Try it"), .picture = std::string(idea.picture)};
    if (lesson_ == Lesson::MineCounting) slide.minesLeft = 1;
    if (stage_ == Stage::Done) {
        slide.words = {tr("Lesson done."), reminderOf(lesson_), Tone::Good};
        slide.next = isLast() ? tr("Finish") : tr("Next lesson");
        slide.other = tr("Five more");
    } else if (quiz_) {
        slide = quiz_->slide(reminderOf(lesson_));
        if (quiz_->isSolved() && !quiz_->isUnaided())
            slide.words.detail = tr("It counts once you find one at the first try, without a hint.");
    } else if (stage_ == Stage::Exercises) {
        slide.words = {tr("Looking for a position…"), reminderOf(lesson_)};
        slide.next.clear();
    }
    slide.title =
        tr("Lesson {number} · {title}", {{"number", static_cast<int>(lesson_) + 1}, {"title", titleOf(lesson_)}});
    slide.pips.assign(solved_, Pip::Right);
    if (quiz_ && !(quiz_->isSolved() && quiz_->isUnaided())) slide.pips.push_back(Pip::Current);
    slide.pips.resize(kExercises, Pip::ToDo);
    return slide;
}

}  // namespace mines
