#pragma once

#include <optional>

#include "game/common/worker.hpp"
#include "game/minesweeper/view/screen_context.hpp"
#include "game/minesweeper/view/screens/training/quiz.hpp"

namespace mines {

/// Shows an idea, and then sets exercises until five have been solved unaided.
class LessonCourse final : public Course {
public:
    static constexpr int kExercises = 5;

    LessonCourse(Lesson lesson, Seed seed, const ScreenContext& context);

    Slide slide(const ToShown& toShown) const override;
    void play(Move move) override;
    void askForHint() override { quiz_->showHint(); }
    void next() override;
    void other() override;
    void update() override;
    void finishThinking() override { worker_.drain(); }

private:
    enum class Stage { Idea, Exercises, Done };

    void begin(Lesson lesson);
    void prepareExercise();
    bool isLast() const { return lesson_ == kLessonNames.back().value; }

    ScreenContext context_;
    Lesson lesson_;
    engine::Random random_;
    Stage stage_ = Stage::Idea;
    int solved_ = 0;
    std::optional<Quiz> quiz_;
    std::optional<Puzzle> prepared_;
    common::Worker worker_;
};

}  // namespace mines
