#pragma once

#include <optional>

#include "game/minesweeper/play/trainer.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/screens/training/quiz.hpp"

namespace mines {

/// Shows an idea, and then sets exercises until five have been solved unaided.
class LessonCourse final : public Course {
public:
    static constexpr int kExercises = 5;

    LessonCourse(Lesson lesson, Seed seed, Trainer& trainer, Navigation& navigation, engine::Log log,
                 engine::Callback<void()> wake);

    Slide slide() const override;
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

    Trainer& trainer_;
    Navigation& navigation_;
    engine::Log log_;
    Lesson lesson_;
    engine::Random random_;
    Stage stage_ = Stage::Idea;
    int solved_ = 0;
    std::optional<Quiz> quiz_;
    common::Worker worker_;
    common::Task<Puzzle> nextExercise_;
};

}  // namespace mines
