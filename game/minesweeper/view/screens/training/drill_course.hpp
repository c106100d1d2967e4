#pragma once

#include <optional>
#include <vector>

#include "game/minesweeper/play/trainer.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/screens/training/quiz.hpp"

namespace mines {

/// A round of the drills that are due. One that is missed comes once more at its end.
class DrillCourse final : public Course {
public:
    DrillCourse(Seed seed, Trainer& trainer, Navigation& navigation, engine::Log log);

    Slide slide() const override;
    void play(Move move) override;
    void askForHint() override;
    void next() override;
    void other() override;

private:
    void beginRound();
    void setQuiz();
    void noteFirstTry(DrillResult result);

    Trainer& trainer_;
    Navigation& navigation_;
    engine::Log log_;
    engine::Random random_;
    std::vector<Drill> drills_;
    std::size_t ofTheRound_ = 0;  ///< those after so many are repeats
    std::size_t current_ = 0;
    std::vector<Pip> results_;
    Cell focus_;
    std::optional<Quiz> quiz_;  ///< nothing once the round is over
};

}  // namespace mines
